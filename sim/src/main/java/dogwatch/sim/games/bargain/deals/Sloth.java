package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.FloorTimer;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;

/** The deals of Sloth, which reward doing less. */
final class Sloth {
    private Sloth() {}

    /** Waiting in safety trades candle for health, but the stairs give no healing. */
    static HeldDeal.Clauses nap(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void acted(ActionKind deed) {
                boolean sleepy = deed == ActionKind.WAIT && world.player.health < world.player.maxHealth;
                if (sleepy
                        && world.candle > heldDeal.terms.pace()
                        && world.huntersInSight().isEmpty()) {
                    heldDeal.showBenefit();
                    world.combat.heal(world.player, heldDeal.terms.gain());
                    FloorTimer.shorten(world, heldDeal.terms.pace() - 1);
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int stairHealing(int health) {
                heldDeal.showCost();
                return 0;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Hits are stronger after a wait and weaker after a step. The counter is 1 after a wait and -1 after a step. */
    static HeldDeal.Clauses patience(HeldDeal heldDeal) {
        DealHook benefit = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return heldDeal.counter > 0 ? Percent.more(damage, heldDeal.terms.gain()) : damage;
            }

            @Override
            public void acted(ActionKind deed) {
                heldDeal.counter = switch (deed) {
                    case WAIT -> 1;
                    case MOVE -> -1;
                    case ATTACK, FUMBLE -> 0;
                };
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return heldDeal.counter < 0 ? Percent.less(damage, heldDeal.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Every few hits shove an enemy back, but sight is shorter. The counter is the hits since the last shove. */
    static HeldDeal.Clauses shove(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void struck(Creature target) {
                heldDeal.counter = Math.min(heldDeal.terms.pace(), heldDeal.counter + 1);
                if (heldDeal.counter == heldDeal.terms.pace() && target.alive() && !target.kind.boss()) {
                    heldDeal.counter = 0;
                    heldDeal.showBenefit();
                    push(world, target);
                }
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int sight(int radius) {
                return radius - heldDeal.terms.price();
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    private static void push(RunWorld world, Creature target) {
        StepDirection away = StepDirection.towards(world.player.at, target.at);
        target.daze(1);
        if (world.ground.grid.clear(target.at, away)
                && world.creatureAt(away.from(target.at)).isEmpty()) {
            world.move(target, away.from(target.at), RunEvent.Gait.SHOVED);
        }
    }
}
