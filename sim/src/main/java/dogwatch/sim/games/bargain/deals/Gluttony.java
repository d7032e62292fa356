package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.Hook;
import dogwatch.sim.games.bargain.rules.Pact;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.World;

/** Deals about eating. */
final class Gluttony {
    private Gluttony() {}

    /** The counter is the turns since the last kill. Hunger never takes the last point of health. */
    static Pact.Clauses feast(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void killed(Creature victim) {
                pact.counter = 0;
                pact.showBenefit();
                world.combat.heal(world.player, pact.terms.gain());
            }
        };
        Hook cost = new Hook() {
            @Override
            public void turnEnded() {
                if (++pact.counter % pact.terms.pace() == 0 && world.player.health > pact.terms.price()) {
                    pact.showCost();
                    world.combat.harm(world.player, pact.terms.price(), Cause.DEAL);
                }
            }
        };
        return new Pact.Clauses(benefit, cost, true);
    }

    /** More health, and too slow to use an opening. */
    static Pact.Clauses girth(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void signed() {
                world.player.maxHealth += pact.terms.gain();
                world.combat.heal(world.player, pact.terms.gain());
            }
        };
        Hook cost = new Hook() {
            @Override
            public boolean allowsOpenings() {
                return false;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }

    /** The counter is 1 while a meal is going down, which is how the cost knows one. */
    static Pact.Clauses swallow(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void struck(Creature target) {
                if (target.alive()
                        && !target.kind.boss()
                        && target.health <= Percent.of(target.maxHealth, pact.terms.gain())) {
                    pact.showBenefit();
                    pact.counter = 1;
                    world.combat.harm(target, target.health, Cause.DEAL);
                    pact.counter = 0;
                }
            }
        };
        Hook cost = new Hook() {
            @Override
            public int experience(int points) {
                return pact.counter == 1 ? Percent.less(points, pact.terms.price()) : points;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }
}
