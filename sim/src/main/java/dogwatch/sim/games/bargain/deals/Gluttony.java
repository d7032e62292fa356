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
    static HeldDeal.Clauses feast(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void killed(Creature victim) {
                heldDeal.counter = 0;
                heldDeal.showBenefit();
                world.combat.heal(world.player, heldDeal.terms.gain());
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public void turnEnded() {
                if (++heldDeal.counter % heldDeal.terms.pace() == 0 && world.player.health > heldDeal.terms.price()) {
                    heldDeal.showCost();
                    world.combat.harm(world.player, heldDeal.terms.price(), HarmSource.DEAL);
                }
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Raises maximum health, but removes the extra damage against sleeping and off-balance enemies. */
    static HeldDeal.Clauses girth(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void signed() {
                world.player.maxHealth += heldDeal.terms.gain();
                world.combat.heal(world.player, heldDeal.terms.gain());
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
    static HeldDeal.Clauses swallow(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void struck(Creature target) {
                if (target.alive()
                        && !target.kind.boss()
                        && target.health <= Percent.of(target.maxHealth, heldDeal.terms.gain())) {
                    heldDeal.showBenefit();
                    heldDeal.counter = 1;
                    world.combat.harm(target, target.health, HarmSource.DEAL);
                    heldDeal.counter = 0;
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int experience(int points) {
                return heldDeal.counter == 1 ? Percent.less(points, heldDeal.terms.price()) : points;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
