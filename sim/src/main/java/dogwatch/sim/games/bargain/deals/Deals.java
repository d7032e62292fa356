package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.rules.HeldDeal;

/** Creates the hooks that implement each deal. */
public final class Deals {
    private Deals() {}

    public static HeldDeal.Clauses draft(HeldDeal heldDeal) {
        return switch (heldDeal.terms.deal()) {
            case WRATH_CLEAVE -> Wrath.cleave(heldDeal);
            case WRATH_FURY -> Wrath.fury(heldDeal);
            case WRATH_PYRE -> Wrath.pyre(heldDeal);
            case PRIDE_FLAWLESS -> Pride.flawless(heldDeal);
            case PRIDE_DUEL -> Pride.duel(heldDeal);
            case PRIDE_UNBOWED -> Pride.unbowed(heldDeal);
            case GREED_MIDAS -> Greed.midas(heldDeal);
            case GREED_LOAN -> Greed.loan(heldDeal);
            case GREED_GILDED -> Greed.gilded(heldDeal);
            case ENVY_EYE -> Envy.eye(heldDeal);
            case ENVY_COVET -> Envy.covet(heldDeal);
            case ENVY_POPPIES -> Envy.poppies(heldDeal);
            case GLUTTONY_FEAST -> Gluttony.feast(heldDeal);
            case GLUTTONY_GIRTH -> Gluttony.girth(heldDeal);
            case GLUTTONY_SWALLOW -> Gluttony.swallow(heldDeal);
            case LUST_CHARM -> Lust.charm(heldDeal);
            case LUST_LASH -> Lust.lash(heldDeal);
            case LUST_DANCE -> Lust.dance(heldDeal);
            case SLOTH_NAP -> Sloth.nap(heldDeal);
            case SLOTH_PATIENCE -> Sloth.patience(heldDeal);
            case SLOTH_SHOVE -> Sloth.shove(heldDeal);
        };
    }
}
