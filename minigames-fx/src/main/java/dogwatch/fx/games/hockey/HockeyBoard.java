package dogwatch.fx.games.hockey;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.NameTags;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;

/** One match on screen: hands each view to the parts that draw it. */
final class HockeyBoard implements Board<HockeyView> {
    private static final double STATS_SECONDS = 8;

    private final RinkScenery rinkScenery;
    private final List<SkaterPiece> skaters;
    private final NameTags tags = new NameTags();
    private final PuckAndGoalies puck;
    private final List<HockeyInput> inputs = new ArrayList<>();
    private final LineUpPage lineUp;
    private final StatsPage stats;
    private final FightScene fight;
    private final HockeyStatus status;
    private final HockeyFeedback feedback;
    private HockeyView view;

    HockeyBoard(BoardContext<HockeyAction> context, HockeyView first) {
        view = first;
        rinkScenery = new RinkScenery(context, first);
        skaters = IntStream.range(0, TwoASide.PLACES)
                .mapToObj(place -> new SkaterPiece(context, first, place, tags))
                .toList();
        puck = new PuckAndGoalies(context, first);
        for (int seat = 0; seat < first.seating().seats(); seat++) {
            inputs.add(new HockeyInput(context, new Seat(seat), () -> view));
        }
        lineUp = new LineUpPage(context);
        stats = new StatsPage(context);
        fight = new FightScene(context, first);
        status = new HockeyStatus(context);
        feedback = new HockeyFeedback(context, first, rinkScenery, puck);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(HockeyView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        rinkScenery.draw(view, seconds);
        skaters.forEach(skater -> skater.draw(view, seconds));
        tags.arrange();
        puck.draw(view, seconds);
        lineUp.draw(view, inputs.stream().map(HockeyInput::cursor).toList());
        stats.draw(view);
        fight.draw(view, seconds);
        status.draw(view);
        feedback.murmur();
    }

    @Override
    public double endingSeconds() {
        return StatsPage.tellsResult(view) ? STATS_SECONDS : 0;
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
