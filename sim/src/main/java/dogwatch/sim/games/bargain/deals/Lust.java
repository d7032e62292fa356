package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;
import java.util.List;

/** The deals of Lust, which are about distance and attention. */
final class Lust {
    private Lust() {}

    /** Every few hits daze an enemy, but unhurt enemies hit harder. The counter is the hits since the last charm. */
    static HeldDeal.Clauses charm(HeldDeal heldDeal) {
        DealHook benefit = new DealHook() {
            @Override
            public void struck(Creature target) {
                heldDeal.counter = Math.min(heldDeal.terms.pace(), heldDeal.counter + 1);
                if (heldDeal.counter == heldDeal.terms.pace() && target.alive() && !target.kind.boss()) {
                    heldDeal.counter = 0;
                    heldDeal.showBenefit();
                    target.daze(heldDeal.terms.gain());
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return attacker.health == attacker.maxHealth ? Percent.more(damage, heldDeal.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Lengthens the player's reach, but weakens hits on adjacent enemies. */
    static HeldDeal.Clauses lash(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public int reach(int cells) {
                return Math.max(cells, heldDeal.terms.gain());
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return world.player.at.kingStepsTo(target.at) == 1
                        ? Percent.less(damage, heldDeal.terms.price())
                        : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Steps hit the enemies that they pass, but ordinary attacks are weaker. */
    static HeldDeal.Clauses dance(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public List<Creature> grazes(Cell to) {
                return world.beside(world.player.at).stream()
                        .filter(enemy -> world.ground.grid.reaches(to, enemy.at, 1))
                        .toList();
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return deed == ActionKind.ATTACK ? Percent.less(damage, heldDeal.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
