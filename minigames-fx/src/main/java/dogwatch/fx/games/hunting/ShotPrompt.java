package dogwatch.fx.games.hunting;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TwoChoiceCard;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.text.Text;

/** The pop-up when the shot meter is full: the chance to hit, the quarry's health and the ammunition. */
final class ShotPrompt extends Group {
    private static final Rectangle2D CARD = new Rectangle2D(333, 142, 540, 214);
    private static final Vec TITLE = new Vec(603, 174);
    private static final Vec FIRST_FIGURE = new Vec(433, 216);
    private static final Vec CAPTION = new Vec(0, 22);
    private static final double PITCH = 170;
    private static final Vec FOOTNOTE = new Vec(603, 269);
    private static final double WARNING_SECONDS = 10;

    private final Look look;
    private final TwoChoiceCard card;
    private final Text chance;
    private final Text health;
    private final Text rounds;
    private final Text footnote;

    ShotPrompt(BoardContext<HuntingAction> context) {
        look = context.look();
        card = new TwoChoiceCard(
                context,
                CARD,
                Tone.GOOD,
                new TwoChoiceCard.Choice("shoot", "offer.shoot", () -> context.act(new HuntingAction.TakeAim())),
                new TwoChoiceCard.Choice("give-up", "offer.give_up", () -> context.act(new HuntingAction.GiveUp())));
        chance = figure(0, "chance", Tone.GOOD);
        health = figure(1, "health", Tone.YELLOW);
        rounds = figure(2, "rounds", Tone.TEXT);
        footnote = InstrumentText.ENGRAVED.centred(FOOTNOTE, "", look.color(Tone.MUTED));
        card.getChildren()
                .addAll(
                        InstrumentText.ADVICE.centred(TITLE, look.text("offer.title"), look.color(Tone.TEXT)),
                        footnote);
        getChildren().add(card);
    }

    private Text figure(int column, String key, Tone tone) {
        Vec at = FIRST_FIGURE.plus(new Vec(column * PITCH, 0));
        Text figure = InstrumentText.BIG_READOUT.centred(at, "", look.color(tone));
        figure.setId("offer-" + key);
        card.getChildren()
                .addAll(
                        figure,
                        InstrumentText.ENGRAVED.centred(
                                at.plus(CAPTION), look.text("offer." + key), look.color(Tone.STEEL)));
        return figure;
    }

    TwoChoiceCard card() {
        return card;
    }

    void draw(HuntingView view) {
        card.offer(view.stage() == HuntingView.Stage.OFFER);
        if (card.isVisible()) {
            chance.setText(look.text("percent", Texts.percent(view.gun().chance())));
            health.setText(
                    look.text("out_of", view.animal().health(), view.animal().fullHealth()));
            rounds.setText(String.valueOf(view.gun().roundsLeft()));
            footnote.setText(
                    view.secondsLeft() <= WARNING_SECONDS
                            ? look.text("offer.leaving", (int) Math.ceil(view.secondsLeft()))
                            : look.text(
                                    "offer.footnote",
                                    view.gun().leastDamage(),
                                    view.gun().mostDamage()));
        }
    }
}
