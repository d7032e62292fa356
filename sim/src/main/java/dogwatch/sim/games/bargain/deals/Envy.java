package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** Deals about what others have. */
final class Envy {
    private Envy() {}

    /** Sees everything, and is followed. */
    static HeldDeal.Clauses eye(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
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
        DealHook cost = new DealHook() {
            @Override
            public void signed() {
                floorEntered();
            }

            @Override
            public void floorEntered() {
                pact.showCost();
                world.summon(CreatureKind.SHADE, world.ground.goal);
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** The counter is the attack stolen from the last kill. */
    static HeldDeal.Clauses covet(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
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
        DealHook cost = new DealHook() {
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
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** The counter is the id of the enemy struck this turn. */
    static HeldDeal.Clauses poppies(HeldDeal pact) {
        RunWorld world = pact.world;
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return damage + Math.min(pact.terms.pace(), Percent.of(target.health, pact.terms.gain()));
            }
        };
        DealHook cost = new DealHook() {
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
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
