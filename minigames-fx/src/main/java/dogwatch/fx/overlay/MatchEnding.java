package dogwatch.fx.overlay;

import dogwatch.sim.contract.Outcome;

/** The end of a match on screen: the board is held for a moment, and then the result card covers it. */
final class MatchEnding {
    private static final double HOLD_SECONDS = 0.5;

    /** How long a board's ending cannot be skipped, so that the last presses of the game do not skip it. */
    private static final double UNSKIPPABLE_SECONDS = 1.2;

    private final OverlayFrame frame;
    private final BoardPresenter<?> presenter;
    private final ResultCard card;
    private double heldSeconds;
    private boolean cardShown;

    MatchEnding(OverlayFrame frame, BoardPresenter<?> presenter, Outcome outcome, ResultCard card) {
        this.frame = frame;
        this.presenter = presenter;
        this.card = card;
        presenter.finish(outcome);
        frame.hideCard();
        frame.offerAbort(false);
    }

    OverlayPhase phase() {
        return cardShown ? OverlayPhase.RESULT : OverlayPhase.HOLDING;
    }

    ResultCard card() {
        return card;
    }

    void frame(double seconds) {
        if (cardShown) {
            presenter.fadeEffects(seconds);
            card.animate(seconds);
            return;
        }
        heldSeconds += seconds;
        presenter.draw(seconds);
        if (heldSeconds >= Math.max(HOLD_SECONDS, presenter.endingSeconds())) {
            showCard();
        }
    }

    /** Cuts the board's ending or the card's animation short, and returns whether there was one to cut. */
    boolean skip() {
        if (!cardShown && heldSeconds >= UNSKIPPABLE_SECONDS) {
            showCard();
            return true;
        }
        return cardShown && card.skip();
    }

    private void showCard() {
        cardShown = true;
        frame.dim();
        frame.showCard(card, card);
        card.reveal();
    }
}
