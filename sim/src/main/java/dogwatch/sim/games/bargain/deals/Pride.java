package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** Deals that reward fighting in style. */
final class Pride {
    private Pride() {}

    /** The counter is the turns until you are flawless again. */
    static HeldDeal.Clauses flawless(HeldDeal pact) {
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return pact.counter == 0 ? Percent.more(damage, pact.terms.gain()) : damage;
            }

            @Override
            public void wounded(Creature attacker) {
                pact.counter = pact.terms.pace();
            }

            @Override
            public void turnEnded() {
                if (pact.counter > 0 && --pact.counter == 0) {
                    pact.showBenefit();
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return pact.counter == 0 ? Percent.more(damage, pact.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Strong against one, weak against many. */
    static HeldDeal.Clauses duel(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return world.huntersInSight().size() == 1 ? Percent.more(damage, pact.terms.gain()) : damage;
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return world.huntersInSight().size() > 1 ? Percent.more(damage, pact.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Answers every blow, and hates to give ground. */
    static HeldDeal.Clauses unbowed(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
            @Override
            public void wounded(Creature attacker) {
                pact.showBenefit();
                world.combat.harm(attacker, pact.terms.gain(), HarmSource.DEAL);
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int toll(Cell to) {
                boolean flees = world.beside(world.player.at).stream()
                        .anyMatch(enemy -> !enemy.asleep() && to.kingStepsTo(enemy.at) > 1);
                return flees ? pact.terms.price() : 0;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
