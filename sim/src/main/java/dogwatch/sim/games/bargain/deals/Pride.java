package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.Hook;
import dogwatch.sim.games.bargain.rules.Pact;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.World;
import dogwatch.sim.games.basketball.Deed;

/** Deals that reward fighting in style. */
final class Pride {
    private Pride() {}

    /** The counter is the turns until you are flawless again. */
    static Pact.Clauses flawless(Pact pact) {
        Hook benefit = new Hook() {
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
        Hook cost = new Hook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return pact.counter == 0 ? Percent.more(damage, pact.terms.price()) : damage;
            }
        };
        return new Pact.Clauses(benefit, cost, true);
    }

    /** Strong against one, weak against many. */
    static Pact.Clauses duel(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return world.huntersInSight().size() == 1 ? Percent.more(damage, pact.terms.gain()) : damage;
            }
        };
        Hook cost = new Hook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return world.huntersInSight().size() > 1 ? Percent.more(damage, pact.terms.price()) : damage;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }

    /** Answers every blow, and hates to give ground. */
    static Pact.Clauses unbowed(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void wounded(Creature attacker) {
                pact.showBenefit();
                world.combat.harm(attacker, pact.terms.gain(), Cause.DEAL);
            }
        };
        Hook cost = new Hook() {
            @Override
            public int toll(Cell to) {
                boolean flees = world.beside(world.player.at).stream()
                        .anyMatch(enemy -> !enemy.asleep() && to.kingStepsTo(enemy.at) > 1);
                return flees ? pact.terms.price() : 0;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }
}
