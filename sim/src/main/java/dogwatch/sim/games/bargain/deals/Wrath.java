package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.Hook;
import dogwatch.sim.games.bargain.rules.Pact;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.World;
import java.util.List;

/** Deals that reward wading in. */
final class Wrath {
    private Wrath() {}

    /** Hits everything beside you, loudly. */
    static Pact.Clauses cleave(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public List<Creature> sweeps(Creature target) {
                return world.beside(world.player.at);
            }
        };
        Hook cost = new Hook() {
            @Override
            public void acted(Deed deed) {
                if (deed == Deed.ATTACK && world.alarm(world.player.at, pact.terms.price())) {
                    pact.showCost();
                }
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }

    /** The counter is the run of attacks. */
    static Pact.Clauses fury(Pact pact) {
        Hook benefit = new Hook() {
            private boolean attacked;

            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return Percent.more(damage, pact.terms.gain() * pact.counter);
            }

            @Override
            public void acted(Deed deed) {
                attacked = deed == Deed.ATTACK;
            }

            // Not sooner, so that the threats shown before an attack are still true after it.
            @Override
            public void turnEnded() {
                pact.counter = attacked ? Math.min(pact.terms.pace(), pact.counter + 1) : 0;
            }

            @Override
            public void floorEntered() {
                pact.counter = 0;
            }
        };
        Hook cost = new Hook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return pact.counter > 0 ? Percent.more(damage, pact.terms.price()) : damage;
            }
        };
        return new Pact.Clauses(benefit, cost, true);
    }

    /** The dead explode, and you must keep moving. */
    static Pact.Clauses pyre(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void killed(Creature victim) {
                List<Creature> near = world.beside(victim.at);
                if (!near.isEmpty()) {
                    pact.showBenefit();
                }
                near.forEach(enemy -> world.combat.harm(enemy, pact.terms.gain(), Cause.DEAL));
            }
        };
        Hook cost = new Hook() {
            @Override
            public void killed(Creature victim) {
                pact.showCost();
                world.ground.kindle(world.player.at);
                world.ground.kindle(victim.at);
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }
}
