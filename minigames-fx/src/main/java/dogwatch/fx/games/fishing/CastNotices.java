package dogwatch.fx.games.fishing;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.fx.instruments.TwoChoiceCard;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.text.Text;

/** The text over the water: the card between casts, and a line of advice for each stage of a cast. */
final class CastNotices extends Group {
    private static final Rectangle2D CARD = new Rectangle2D(343, 380, 520, 206);
    private static final Vec TITLE = new Vec(603, 422);
    private static final Vec DETAIL = new Vec(603, 456);
    private static final Vec FOOTNOTE = new Vec(603, 490);
    private static final Vec ADVICE = new Vec(603, 646);
    private static final double WARNING_SECONDS = 10;

    private final Look look;
    private final TwoChoiceCard card;
    private final Text title;
    private final Text detail;
    private final Text footnote;
    private final TextPlate advice;

    CastNotices(BoardContext<FishingAction> context) {
        look = context.look();
        card = new TwoChoiceCard(
                context,
                CARD,
                Tone.INFO,
                new TwoChoiceCard.Choice("cast", "cast", () -> context.act(new FishingAction.Cast())),
                new TwoChoiceCard.Choice("pack-up", "pack_up", () -> context.act(new FishingAction.PackUp())));
        title = InstrumentText.BIG_READOUT.centred(TITLE, "", look.color(Tone.TEXT));
        detail = InstrumentText.ADVICE.centred(DETAIL, "", look.color(Tone.INFO));
        footnote = InstrumentText.ENGRAVED.centred(FOOTNOTE, "", look.color(Tone.MUTED));
        card.getChildren().addAll(title, detail, footnote);
        advice = Geometry.moved(new TextPlate(look, InstrumentText.ADVICE), ADVICE.x(), ADVICE.y());
        getChildren().addAll(card, advice);
    }

    TwoChoiceCard card() {
        return card;
    }

    /** Updates the card and the advice. {@code news} says how the last cast ended, or is empty if unknown. */
    void draw(FishingView view, String news) {
        card.offer(view.stage() == Stage.READY
                && view.anglers().stream().anyMatch(angler -> angler.state() == FishingView.State.DRY));
        int seconds = (int) Math.ceil(view.secondsLeft());
        if (card.isVisible()) {
            title.setText(look.text(
                    "card.title",
                    view.supplies().castsMade() + 1,
                    view.supplies().casts()));
            detail.setText(news.isEmpty() ? look.text("card.prize", FishingView.metres(view.floor())) : news);
            footnote.setText(
                    seconds <= WARNING_SECONDS ? look.text("card.leaving", seconds) : look.text("card.footnote"));
        }
        advice.say(
                switch (view.stage()) {
                    case BOTTOM -> look.text("advice.bottom", seconds);
                    case TURNING -> look.text("advice.turning");
                    case SINKING -> view.top() < 0 ? look.text("advice.sinking") : "";
                    case READY, RISING, WINDING -> "";
                },
                Tone.YELLOW);
    }
}
