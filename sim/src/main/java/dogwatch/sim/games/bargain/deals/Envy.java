package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** The deals of Envy, which are about what others have. */
final class Envy {
    private Envy() {}

    /** Reveals the floor and boosts hits on unhurt enemies, but a shade hunts the player on each floor. */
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

    /** Steals attack from the last kill, but each kill enrages its witnesses. The counter is the stolen attack. */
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

    /** Adds damage by the target's health, but other enemies heal. The counter is the id of the enemy hit this turn. */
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
