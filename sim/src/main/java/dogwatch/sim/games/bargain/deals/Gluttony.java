package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** The deals of Gluttony, which are about eating. */
final class Gluttony {
    private Gluttony() {}

    /**
     * Kills heal, but hunger drains health, though never the last point. The counter is the turns since the last kill.
     */
    static HeldDeal.Clauses feast(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
            @Override
            public void killed(Creature victim) {
                pact.counter = 0;
                pact.showBenefit();
                world.combat.heal(world.player, pact.terms.gain());
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public void turnEnded() {
                if (++pact.counter % pact.terms.pace() == 0 && world.player.health > pact.terms.price()) {
                    pact.showCost();
                    world.combat.harm(world.player, pact.terms.price(), HarmSource.DEAL);
                }
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Raises maximum health, but removes the extra damage against sleeping and off-balance enemies. */
    static HeldDeal.Clauses girth(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
            @Override
            public void signed() {
                world.player.maxHealth += pact.terms.gain();
                world.combat.heal(world.player, pact.terms.gain());
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public boolean allowsOpenings() {
                return false;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Swallows weakened enemies, for less experience. The counter is 1 during a swallow, so the cost can detect it. */
    static HeldDeal.Clauses swallow(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
            @Override
            public void struck(Creature target) {
                if (target.alive()
                        && !target.kind.boss()
                        && target.health <= Percent.of(target.maxHealth, pact.terms.gain())) {
                    pact.showBenefit();
                    pact.counter = 1;
                    world.combat.harm(target, target.health, HarmSource.DEAL);
                    pact.counter = 0;
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int experience(int points) {
                return pact.counter == 1 ? Percent.less(points, pact.terms.price()) : points;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
