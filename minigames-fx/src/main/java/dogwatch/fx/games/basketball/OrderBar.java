package dogwatch.fx.games.basketball;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.fx.instruments.hoops.CourtButton;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.ReachableSquares;
import dogwatch.sim.games.basketball.SkillChecks;
import dogwatch.sim.games.basketball.Talent;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;

/** The order buttons with their chances, and a prompt that says what the next press will do. */
final class OrderBar {
    private static final Vec PROMPT = new Vec(603, 604);

    private final BoardContext<?> context;
    private final Look look;
    private final PlayerLabels playerLabels;
    private final Map<OrderButton, CourtButton> buttons = new EnumMap<>(OrderButton.class);
    private final TextPlate prompt;

    OrderBar(BoardContext<?> context, PlayerLabels playerLabels) {
        this.context = context;
        this.playerLabels = playerLabels;
        look = context.look();
        OrderButton.ALL.forEach(order -> buttons.put(order, new CourtButton(look, order.place())));
        prompt = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), PROMPT);
        context.pieces().add(BasketballLayout.WORDS, new Group(List.<Node>copyOf(buttons.values())), prompt);
    }

    void show(BasketballView view, Optional<PlayerSelection> active) {
        Tone tone = playerLabels.tone(active.map(PlayerSelection::seat).orElse(Seat.FIRST));
        buttons.forEach((order, button) -> {
            Optional<PlayerSelection> allowed = active.filter(plans -> plans.allows(order));
            button.say(
                    look.texts().name("order", order),
                    allowed.map(plans -> note(view, plans, order)).orElse(""),
                    allowed.isPresent());
            button.focus(active.filter(plans -> plans.focus() == order).isPresent(), tone);
        });
        prompt.say(
                active.map(plans -> playerLabels.named(plans.seat(), advice(view, plans)))
                        .orElse(""),
                tone);
    }

    private String note(BasketballView view, PlayerSelection plans, OrderButton order) {
        Athlete carrier = plans.carrier().orElse(plans.chosen());
        return switch (order) {
            case SHOOT -> odds("note.shot", view.chances().shot(view.court(), carrier, carrier.at()));
            case PASS -> look.text("note.pass", carrier.skill(Talent.PASS));
            case STEAL -> look.text("note.steal", view.chances().stealing(plans.chosen()));
            case NEXT -> look.text("note.next", playerLabels.name(plans.chosen()));
            case END -> look.text(view.waiting().size() > 1 ? "note.end.pair" : "note.end");
        };
    }

    private String odds(String key, SkillChecks.Odds odds) {
        return look.text(key, odds.points(), odds.in(), odds.blocked());
    }

    private String advice(BasketballView view, PlayerSelection plans) {
        String action = context.keyName(plans.seat(), KeyControl.ACTION);
        String option = context.keyName(plans.seat(), KeyControl.OPTION);
        Court court = view.court();
        Athlete athlete = plans.chosen();
        Cell cursor = plans.cursor();
        if (plans.focus() != null) {
            return look.text("prompt.orders", action, option);
        } else if (plans.passing()) {
            String receiver = court.at(cursor).map(playerLabels::name).orElse(look.text("prompt.nobody"));
            return look.text(court.canPass(athlete, cursor) ? "prompt.pass" : "prompt.aim", action, option, receiver);
        } else if (cursor.equals(athlete.at()) || !new ReachableSquares(court, athlete).reaches(cursor)) {
            return look.text("prompt.choose", action, option, playerLabels.name(athlete), athlete.stepsLeft());
        } else if (court.canPlayBall(athlete)) {
            return look.text(
                    "prompt.dribble", action, odds("note.shot", view.chances().shot(court, athlete, cursor)));
        }
        return look.text(cursor.equals(court.ball()) ? "prompt.fetch" : "prompt.run", action);
    }
}
