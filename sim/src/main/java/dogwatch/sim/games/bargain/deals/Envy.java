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
    static HeldDeal.Clauses eye(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public boolean sensesAll() {
                return true;
            }

            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return target.health == target.maxHealth ? Percent.more(damage, heldDeal.terms.gain()) : damage;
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
                heldDeal.showCost();
                world.summon(CreatureKind.SHADE, world.ground.goal);
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Steals attack from the last kill, but each kill enrages its witnesses. The counter is the stolen attack. */
    static HeldDeal.Clauses covet(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public int attack(int attack) {
                return attack + heldDeal.counter;
            }

            @Override
            public void killed(Creature victim) {
                heldDeal.counter = Percent.of(victim.attack, heldDeal.terms.gain());
                heldDeal.showBenefit();
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public void killed(Creature victim) {
                for (Creature witness : world.huntersInSight()) {
                    if (witness.flags.add(Creature.Flag.ENRAGED)) {
                        witness.attack = Percent.more(witness.attack, heldDeal.terms.price());
                        heldDeal.showCost();
                    }
                }
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Adds damage by the target's health, but other enemies heal. The counter is the id of the enemy hit this turn. */
    static HeldDeal.Clauses poppies(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return damage + Math.min(heldDeal.terms.pace(), Percent.of(target.health, heldDeal.terms.gain()));
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public void struck(Creature target) {
                heldDeal.counter = target.id;
            }

            @Override
            public void turnEnded() {
                world.enemies(enemy -> enemy.id != heldDeal.counter)
                        .forEach(enemy -> world.combat.heal(enemy, heldDeal.terms.price()));
                heldDeal.counter = world.player.id;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
