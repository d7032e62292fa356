package dogwatch.fx.games.bargain;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;

/**
 * Input for choosing a deal. Nothing is selected at first, and accepting needs a short pause in the presses, so that
 * the last presses of a fight cannot sign a deal.
 */
final class OfferInput {
    private static final int OPENING_TICKS = Ticks.of(0.7);
    private static final int CALM_TICKS = Ticks.of(0.4);

    private final BoardContext<BargainAction> context;
    private final OfferPanel panel;
    private int guardTicks = OPENING_TICKS;

    OfferInput(BoardContext<BargainAction> context, OfferPanel panel) {
        this.context = context;
        this.panel = panel;
    }

    void opened() {
        guardTicks = OPENING_TICKS;
    }

    void peek(boolean peeking) {
        panel.setPeeking(peeking);
    }

    void tick() {
        guardTicks = Math.max(0, guardTicks - 1);
    }

    void steer(DealOffer offer, StepDirection way) {
        int cards = offer.deals().size();
        boolean onCard = panel.chosen() != OfferPanel.NONE && panel.chosen() < cards;
        int from = onCard ? panel.chosen() : cards / 2;
        boolean refusing = way == StepDirection.S && offer.canSkip();
        choose(refusing ? cards : Math.max(0, Math.min(cards - 1, from + way.dx())));
    }

    void point(DealOffer offer, Pointer pointer) {
        int under = panel.choiceAt(pointer.at());
        boolean pressed = pointer.gesture() == Pointer.Gesture.PRESS;
        // A card that appears under a resting pointer takes one click to select, and another to sign.
        int meant = under == panel.chosen() ? under : OfferPanel.NONE;
        if (under != OfferPanel.NONE && guardTicks == 0) {
            choose(under);
        }
        if (pressed) {
            take(offer, meant);
        }
    }

    void takeChosen(DealOffer offer) {
        take(offer, panel.chosen());
    }

    private void choose(int choice) {
        if (choice != panel.chosen()) {
            panel.choose(choice);
            context.look().play(Sounds.PRESS);
        }
    }

    private void take(DealOffer offer, int choice) {
        boolean calm = guardTicks == 0 && panel.isVisible();
        guardTicks = Math.max(guardTicks, CALM_TICKS);
        if (!calm || choice == OfferPanel.NONE) {
            context.look().play(BargainSounds.BUMP);
            Vec middle = new Vec(GameView.WIDEST.getWidth(), GameView.WIDEST.getHeight()).times(0.5);
            context.effects()
                    .floating(
                            middle, context.look().text(calm ? "offer.choose_first" : "offer.too_soon"), Tone.CAUTION);
        } else if (choice < offer.deals().size()) {
            context.act(new BargainAction.DealChoose(offer.deals().get(choice).id()));
        } else {
            context.act(new BargainAction.DealSkip());
        }
    }
}
