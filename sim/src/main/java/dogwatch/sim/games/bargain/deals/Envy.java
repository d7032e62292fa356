package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.Kind;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.Hook;
import dogwatch.sim.games.bargain.rules.Pact;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.World;

/** Deals about what others have. */
final class Envy {
    private Envy() {}

    /** Sees everything, and is followed. */
    static Pact.Clauses eye(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public boolean sensesAll() {
                return true;
            }

            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return target.health == target.maxHealth ? Percent.more(damage, pact.terms.gain()) : damage;
            }

            @Override
            public void signed() {
                floorEntered();
            }

            @Override
            public void floorEntered() {
                world.ground.chart();
            }
        };
        Hook cost = new Hook() {
            @Override
            public void signed() {
                floorEntered();
            }

            @Override
            public void floorEntered() {
                pact.showCost();
                world.summon(Kind.SHADE, world.ground.goal);
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }

    /** The counter is the attack stolen from the last kill. */
    static Pact.Clauses covet(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public int attack(int attack) {
                return attack + pact.counter;
            }

            @Override
            public void killed(Creature victim) {
                pact.counter = Percent.of(victim.attack, pact.terms.gain());
                pact.showBenefit();
            }
        };
        Hook cost = new Hook() {
            @Override
            public void killed(Creature victim) {
                for (Creature witness : world.huntersInSight()) {
                    if (witness.flags.add(Creature.Flag.ENRAGED)) {
                        witness.attack = Percent.more(witness.attack, pact.terms.price());
                        pact.showCost();
                    }
                }
            }
        };
        return new Pact.Clauses(benefit, cost, true);
    }

    /** The counter is the id of the enemy struck this turn. */
    static Pact.Clauses poppies(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return damage + Math.min(pact.terms.pace(), Percent.of(target.health, pact.terms.gain()));
            }
        };
        Hook cost = new Hook() {
            @Override
            public void struck(Creature target) {
                pact.counter = target.id;
            }

            @Override
            public void turnEnded() {
                world.enemies(enemy -> enemy.id != pact.counter)
                        .forEach(enemy -> world.combat.heal(enemy, pact.terms.price()));
                pact.counter = world.player.id;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }
}
