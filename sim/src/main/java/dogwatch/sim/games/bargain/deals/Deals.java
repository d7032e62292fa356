package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.rules.HeldDeal;

/** Creates the hooks that implement each deal. */
public final class Deals {
    private Deals() {}

    public static HeldDeal.Clauses draft(HeldDeal pact) {
        return switch (pact.terms.deal()) {
            case WRATH_CLEAVE -> Wrath.cleave(pact);
            case WRATH_FURY -> Wrath.fury(pact);
            case WRATH_PYRE -> Wrath.pyre(pact);
            case PRIDE_FLAWLESS -> Pride.flawless(pact);
            case PRIDE_DUEL -> Pride.duel(pact);
            case PRIDE_UNBOWED -> Pride.unbowed(pact);
            case GREED_MIDAS -> Greed.midas(pact);
            case GREED_LOAN -> Greed.loan(pact);
            case GREED_GILDED -> Greed.gilded(pact);
            case ENVY_EYE -> Envy.eye(pact);
            case ENVY_COVET -> Envy.covet(pact);
            case ENVY_POPPIES -> Envy.poppies(pact);
            case GLUTTONY_FEAST -> Gluttony.feast(pact);
            case GLUTTONY_GIRTH -> Gluttony.girth(pact);
            case GLUTTONY_SWALLOW -> Gluttony.swallow(pact);
            case LUST_CHARM -> Lust.charm(pact);
            case LUST_LASH -> Lust.lash(pact);
            case LUST_DANCE -> Lust.dance(pact);
            case SLOTH_NAP -> Sloth.nap(pact);
            case SLOTH_PATIENCE -> Sloth.patience(pact);
            case SLOTH_SHOVE -> Sloth.shove(pact);
        };
    }
}
