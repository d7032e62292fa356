package dogwatch.fx.games.basketball;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.hoops.LengthCard;
import dogwatch.fx.instruments.hoops.Scoreboard;
import dogwatch.fx.instruments.hoops.Spectators;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.basketball.BasketballAction;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.CourtEvent;
import dogwatch.sim.games.basketball.Score;
import dogwatch.sim.games.basketball.Team;
import dogwatch.styles.Look;
import dogwatch.styles.input.LocalPlayer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;

/** A basketball match on screen. */
final class BasketballBoard implements Board<BasketballView> {
    private static final Vec SCOREBOARD = new Vec(603, 8);
    private static final int FANS_IN_A_ROW = 12;
    private static final double BACK_ROW_ZOOM = 0.9;
    private static final double ENDING_SECONDS = 1.2;

    private final Look look;
    private final PlayerLabels playerLabels;
    private final Spectators spectators;
    private final CourtFigures courtFigures;
    private final FloorMarks floorMarks;
    private final OrderBar orders;
    private final Scoreboard scoreboard;
    private final ScoutingCard scouting;
    private final LengthCard card;
    private final BasketballFeedback feedback;
    private final List<PlayerSelection> clipboards;
    private final List<BasketballInput> inputs;
    private BasketballView view;
    private Seat lastHeard = Seat.FIRST;

    BasketballBoard(BoardContext<BasketballAction> context, BasketballView first) {
        view = first;
        look = context.look();
        playerLabels = new PlayerLabels(look, context.seating(), first.seatControls());
        spectators = new Spectators(look)
                .row(TeamKit.HOME, new Vec(58, 110), new Vec(556, 110), FANS_IN_A_ROW, BACK_ROW_ZOOM)
                .row(TeamKit.AWAY, new Vec(650, 110), new Vec(1148, 110), FANS_IN_A_ROW, BACK_ROW_ZOOM)
                .row(TeamKit.HOME, new Vec(34, 148), new Vec(534, 148), FANS_IN_A_ROW, 1)
                .row(TeamKit.AWAY, new Vec(672, 148), new Vec(1172, 148), FANS_IN_A_ROW, 1);
        scoreboard = FrameSprite.placed(
                new Scoreboard(look, playerLabels.name(Team.HOME), playerLabels.name(Team.AWAY)), SCOREBOARD);
        context.pieces()
                .add(BasketballLayout.ARENA, new Backdrop(look, BasketballLayout.art("arena")), spectators, scoreboard);
        courtFigures = new CourtFigures(context, first.court());
        floorMarks = new FloorMarks(context, playerLabels);
        orders = new OrderBar(context, playerLabels);
        scouting = new ScoutingCard(playerLabels, first.court());
        card = new LengthCard(context, Score.TARGETS, target -> context.act(new BasketballAction.Begin(target)));
        context.pieces().add(BasketballLayout.CARD, card);
        feedback = new BasketballFeedback(context, playerLabels, courtFigures, spectators);
        clipboards = IntStream.range(0, LocalPlayer.values().length)
                .mapToObj(seat -> new PlayerSelection(context, new Seat(seat), first))
                .toList();
        inputs = clipboards.stream()
                .map(plans -> new BasketballInput(context, plans, card, this::heard))
                .toList();
        redraw();
    }

    @Override
    public Node status() {
        return scouting.node();
    }

    @Override
    public void show(BasketballView next) {
        BasketballView before = view;
        if (next.equals(before)) {
            return;
        }
        view = next;
        clipboards.forEach(plans -> plans.follow(next));
        feedback.between(before, next);
        CourtEvent courtEvent = next.event();
        if (courtEvent == null || next.deedTicks() == 0 || next.deedTicks() == CourtFigures.climax(courtEvent)) {
            redraw();
        }
    }

    private void heard(PlayerSelection plans) {
        lastHeard = plans.seat();
        redraw();
    }

    private void redraw() {
        List<PlayerSelection> live = clipboards.stream()
                .filter(plans -> plans.live()
                        && playerLabels.seating().playerIn(plans.seat()).isPresent())
                .toList();
        Optional<PlayerSelection> active =
                live.stream().max(Comparator.comparing(plans -> plans.seat().equals(lastHeard)));
        card.setVisible(view.choosing()
                && (view.awaits(view.seat()) || !playerLabels.seating().shared()));
        floorMarks.show(view, live, active);
        orders.show(view, active);
        Court court = view.court();
        CourtEvent courtEvent = view.event();
        scouting.show(active.map(plans -> court.at(plans.cursor()).orElse(plans.chosen()))
                .or(court::carrier)
                .orElse(court.side(view.turn()).get(0)));
        boolean landed = courtEvent != null && view.deedTicks() >= CourtFigures.climax(courtEvent);
        Score score = view.score().plus(view.turn(), courtEvent != null && landed ? courtEvent.points() : 0);
        scoreboard.show(score.home(), score.away());
        scoreboard.say(
                view.choosing() ? chooser() : look.text("length.to", score.target()),
                view.waiting().isEmpty()
                        ? look.text("board.final")
                        : look.texts().name("board.turn", view.turn()),
                PlayerLabels.kit(view.turn()).tone());
    }

    /** Names the player at another console who is choosing the match's length. */
    private String chooser() {
        return card.isVisible()
                ? ""
                : look.text("length.waiting", playerLabels.seating().shortName(Seat.FIRST));
    }

    @Override
    public void frame(double seconds) {
        courtFigures.draw(view, seconds);
        spectators.draw(seconds);
    }

    @Override
    public double endingSeconds() {
        return view.waiting().isEmpty() ? ENDING_SECONDS : 0;
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return inputs.get(seat.index());
    }
}
