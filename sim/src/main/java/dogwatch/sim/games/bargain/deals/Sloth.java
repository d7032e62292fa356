package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.map.Compass;
import dogwatch.sim.games.bargain.model.Event;
import dogwatch.sim.games.bargain.rules.Candle;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.Hook;
import dogwatch.sim.games.bargain.rules.Pact;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.World;

/** Deals that reward doing less. */
final class Sloth {
    private Sloth() {}

    /** Trades the candle for health. */
    static Pact.Clauses nap(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void acted(Deed deed) {
                boolean sleepy = deed == Deed.WAIT && world.player.health < world.player.maxHealth;
                if (sleepy
                        && world.candle > pact.terms.pace()
                        && world.huntersInSight().isEmpty()) {
                    pact.showBenefit();
                    world.combat.heal(world.player, pact.terms.gain());
                    Candle.shorten(world, pact.terms.pace() - 1);
                }
            }
        };
        Hook cost = new Hook() {
            @Override
            public int stairHealing(int health) {
                pact.showCost();
                return 0;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }

    /** The counter is 1 after a wait, and -1 after a step. */
    static Pact.Clauses patience(Pact pact) {
        Hook benefit = new Hook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return pact.counter > 0 ? Percent.more(damage, pact.terms.gain()) : damage;
            }

            @Override
            public void acted(Deed deed) {
                pact.counter = switch (deed) {
                    case WAIT -> 1;
                    case MOVE -> -1;
                    case ATTACK, FUMBLE -> 0;
                };
            }
        };
        Hook cost = new Hook() {
            @Override
            public int dealt(Creature target, Deed deed, int damage) {
                return pact.counter < 0 ? Percent.less(damage, pact.terms.price()) : damage;
            }
        };
        return new Pact.Clauses(benefit, cost, false);
    }

    /** The counter is the blows since the last shove. */
    static Pact.Clauses shove(Pact pact) {
        World world = pact.world;
        Hook benefit = new Hook() {
            @Override
            public void struck(Creature target) {
                pact.counter = Math.min(pact.terms.pace(), pact.counter + 1);
                if (pact.counter == pact.terms.pace() && target.alive() && !target.kind.boss()) {
                    pact.counter = 0;
                    pact.showBenefit();
                    push(world, target);
                }
            }
        };
        Hook cost = new Hook() {
            @Override
            public int sight(int radius) {
                return radius - pact.terms.price();
            }
        };
        return new Pact.Clauses(benefit, cost, true);
    }

    private static void push(World world, Creature target) {
        Compass away = Compass.towards(world.player.at, target.at);
        target.daze(1);
        if (world.ground.grid.clear(target.at, away)
                && world.creatureAt(away.from(target.at)).isEmpty()) {
            world.move(target, away.from(target.at), Event.Gait.SHOVED);
        }
    }
}
