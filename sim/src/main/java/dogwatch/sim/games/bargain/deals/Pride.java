package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** The deals of Pride, which reward fighting in style. */
final class Pride {
    private Pride() {}

    /**
     * While flawless, the player deals and takes more damage. The counter is the turns until they are flawless again.
     */
    static HeldDeal.Clauses flawless(HeldDeal heldDeal) {
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return heldDeal.counter == 0 ? Percent.more(damage, heldDeal.terms.gain()) : damage;
            }

            @Override
            public void wounded(Creature attacker) {
                heldDeal.counter = heldDeal.terms.pace();
            }

            @Override
            public void turnEnded() {
                if (heldDeal.counter > 0 && --heldDeal.counter == 0) {
                    heldDeal.showBenefit();
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return heldDeal.counter == 0 ? Percent.more(damage, heldDeal.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Raises the damage dealt to a lone enemy, and the damage taken from a group. */
    static HeldDeal.Clauses duel(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return world.huntersInSight().size() == 1 ? Percent.more(damage, heldDeal.terms.gain()) : damage;
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return world.huntersInSight().size() > 1 ? Percent.more(damage, heldDeal.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Hurts every enemy that hits the player, but stepping away from an enemy costs health. */
    static HeldDeal.Clauses unbowed(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void wounded(Creature attacker) {
                heldDeal.showBenefit();
                world.combat.harm(attacker, heldDeal.terms.gain(), HarmSource.DEAL);
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int toll(Cell to) {
                boolean flees = world.beside(world.player.at).stream()
                        .anyMatch(enemy -> !enemy.asleep() && to.kingStepsTo(enemy.at) > 1);
                return flees ? heldDeal.terms.price() : 0;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
