package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** The deals of Greed, which are about gold and debt. */
final class Greed {
    private Greed() {}

    /** Gold adds attack, but every second flask turns to gold. The counter is 1 when the next flask will. */
    static HeldDeal.Clauses midas(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public int attack(int attack) {
                return attack + world.gold / heldDeal.terms.pace() * heldDeal.terms.gain();
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public Loot collecting(Loot loot) {
                if (loot != Loot.FLASK) {
                    return loot;
                }
                heldDeal.counter = 1 - heldDeal.counter;
                if (heldDeal.counter == 1) {
                    return loot;
                }
                heldDeal.showCost();
                return Loot.GOLD;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Grants an extra life, but each floor lowers maximum health. The counter is the lives left. */
    static HeldDeal.Clauses loan(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void signed() {
                heldDeal.counter = 1;
            }

            @Override
            public void dying() {
                if (heldDeal.counter > 0) {
                    heldDeal.counter--;
                    heldDeal.showBenefit();
                    world.player.health = 1;
                    world.combat.heal(world.player, Percent.of(world.player.maxHealth, heldDeal.terms.gain()) - 1);
                }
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
                world.player.maxHealth = Math.max(1, world.player.maxHealth - heldDeal.terms.price());
                world.player.health = Math.min(world.player.health, world.player.maxHealth);
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Gold absorbs damage, but some piles are mimics. The counter is the piles taken since the last mimic. */
    static HeldDeal.Clauses gilded(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return world.gold >= heldDeal.terms.price() ? Percent.less(damage, heldDeal.terms.gain()) : damage;
            }

            @Override
            public void wounded(Creature attacker) {
                if (world.gold >= heldDeal.terms.price()) {
                    world.gold -= heldDeal.terms.price();
                    heldDeal.showBenefit();
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public Loot collecting(Loot loot) {
                if (loot != Loot.GOLD || ++heldDeal.counter < heldDeal.terms.pace()) {
                    return loot;
                }
                heldDeal.counter = 0;
                heldDeal.showCost();
                world.summon(CreatureKind.MIMIC, world.player.at);
                return Loot.NONE;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }
}
