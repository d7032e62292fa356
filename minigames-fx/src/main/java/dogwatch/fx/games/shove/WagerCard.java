package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.sim.games.shove.Stakes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.text.Text;

/** The card that lies on the board until the wager is agreed. */
final class WagerCard {
    static final int LARGE_STEP = 10;
    static final Vec ABOVE = new Vec(603, 290);
    static final Rectangle2D CONFIRM = new Rectangle2D(513, 470, 180, 60);

    private static final Vec TITLE = new Vec(603, 348);
    private static final Vec AMOUNT = new Vec(603, 416);
    private static final Vec PURSE = new Vec(603, 458);
    private static final List<Step> STEPS = List.of(
            new Step(-LARGE_STEP, KeyControl.DOWN, new Rectangle2D(371, 376, 74, 60)),
            new Step(-1, KeyControl.LEFT, new Rectangle2D(453, 376, 74, 60)),
            new Step(1, KeyControl.RIGHT, new Rectangle2D(679, 376, 74, 60)),
            new Step(LARGE_STEP, KeyControl.UP, new Rectangle2D(761, 376, 74, 60)));

    private record Step(int credits, KeyControl key, Rectangle2D place) {}

    private final BoardContext<?> context;
    private final Look look;
    private final PlayerLabels players;
    private final Group card = new Group();
    private final List<TableButton> steps;
    private final TableButton confirm;
    private final Text title;
    private final Text amount;
    private final Text purse;

    WagerCard(BoardContext<?> context, PlayerLabels players) {
        this.context = context;
        this.players = players;
        look = context.look();
        steps = STEPS.stream().map(step -> new TableButton(look, step.place())).toList();
        confirm = new TableButton(look, CONFIRM);
        title = InstrumentText.ADVICE.centred(TITLE, "", look.color(Tone.TEXT));
        amount = InstrumentText.BIG_READOUT.centred(AMOUNT, "", look.color(Tone.YELLOW));
        purse = InstrumentText.ENGRAVED.centred(PURSE, "", look.color(Tone.TEXT));
        card.getChildren()
                .addAll(
                        FrameSprite.placed(look.sprites().centred(ShoveLayout.art("card")), ShoveLayout.MIDDLE),
                        title,
                        amount,
                        purse,
                        confirm);
        card.getChildren().addAll(steps);
        context.pieces().add(ShoveLayout.CARD, card);
    }

    static Optional<Integer> stepAt(Vec point) {
        return STEPS.stream()
                .filter(step -> step.place().contains(point.x(), point.y()))
                .map(Step::credits)
                .findFirst();
    }

    void show(ShoveView view, int credits) {
        card.setVisible(view.stage() == GamePhase.WAGER);
        if (!card.isVisible()) {
            return;
        }
        Stakes stakes = view.stakes();
        Tone tone = players.tone(view.turn());
        boolean ours = !context.seating().shared() || view.turn().equals(view.seat());
        for (int index = 0; index < STEPS.size(); index++) {
            Step step = STEPS.get(index);
            String words = look.text(step.credits() < 0 ? "wager.less" : "wager.more", Math.abs(step.credits()));
            boolean live = step.credits() < 0 ? credits > 1 : credits < stakes.limit();
            steps.get(index).say(words, context.keyName(view.turn(), step.key()), tone, live && ours);
        }
        String deed = stakes.offer().equals(OptionalInt.of(credits)) ? "button.accept" : "button.wager";
        confirm.say(
                look.text(stakes.limit() == 0 ? "button.play" : deed),
                context.keyName(view.turn(), KeyControl.ACTION),
                tone,
                ours);
        title.setText(title(view));
        amount.setText(Integer.toString(credits));
        List<Integer> purses = stakes.purses();
        purse.setText(
                stakes.rivals()
                        ? look.text(
                                "wager.purses",
                                purses.get(0),
                                purses.get(1),
                                stakes.limit(),
                                players.name(Seat.FIRST),
                                players.name(ShoveView.SECOND))
                        : look.text("wager.purse", purses.get(0), players.name(ShoveView.SECOND), stakes.limit()));
    }

    private String title(ShoveView view) {
        Stakes stakes = view.stakes();
        if (stakes.limit() == 0) {
            return look.text("wager.free");
        } else if (context.seating().shared() && !view.turn().equals(view.seat())) {
            return look.text("wager.waiting", players.name(view.turn()));
        } else if (stakes.offer().isPresent()) {
            return look.text(
                    "wager.answer",
                    players.name(ShoveView.across(view.turn())),
                    stakes.offer().getAsInt());
        }
        return look.text(stakes.rivals() ? "wager.title.rivals" : "wager.title", players.name(view.turn()));
    }
}
