package dogwatch.sim.games.bargain.deals;

import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.Percent;
import dogwatch.sim.games.bargain.rules.RunWorld;
import java.util.List;

/** The deals of Wrath, which reward aggression. */
final class Wrath {
    private Wrath() {}

    /** Attacks hit every adjacent enemy, but wake the sleepers nearby. */
    static HeldDeal.Clauses cleave(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public List<Creature> sweeps(Creature target) {
                return world.beside(world.player.at);
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public void acted(ActionKind deed) {
                if (deed == ActionKind.ATTACK && world.alarm(world.player.at, heldDeal.terms.price())) {
                    heldDeal.showCost();
                }
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }

    /** Consecutive attacks raise the damage dealt and taken. The counter is the number of attacks in a row. */
    static HeldDeal.Clauses fury(HeldDeal heldDeal) {
        DealHook benefit = new DealHook() {
            private boolean attacked;

            @Override
            public int dealt(Creature target, ActionKind deed, int damage) {
                return Percent.more(damage, heldDeal.terms.gain() * heldDeal.counter);
            }

            @Override
            public void acted(ActionKind deed) {
                attacked = deed == ActionKind.ATTACK;
            }

            // Updates the counter only at the turn's end, so that the threats shown before an attack stay true.
            @Override
            public void turnEnded() {
                heldDeal.counter = attacked ? Math.min(heldDeal.terms.pace(), heldDeal.counter + 1) : 0;
            }

            @Override
            public void floorEntered() {
                heldDeal.counter = 0;
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public int taken(Creature attacker, int damage) {
                return heldDeal.counter > 0 ? Percent.more(damage, heldDeal.terms.price()) : damage;
            }
        };
        return new HeldDeal.Clauses(benefit, cost, true);
    }

    /** Killed enemies explode, but each kill sets fire to the victim's cell and the player's. */
    static HeldDeal.Clauses pyre(HeldDeal heldDeal) {
        RunWorld world = heldDeal.world;
        DealHook benefit = new DealHook() {
            @Override
            public void killed(Creature victim) {
                List<Creature> near = world.beside(victim.at);
                if (!near.isEmpty()) {
                    heldDeal.showBenefit();
                }
                near.forEach(enemy -> world.combat.harm(enemy, heldDeal.terms.gain(), HarmSource.DEAL));
            }
        };
        DealHook cost = new DealHook() {
            @Override
            public void killed(Creature victim) {
                heldDeal.showCost();
                world.ground.kindle(world.player.at);
                world.ground.kindle(victim.at);
            }
        };
        return new HeldDeal.Clauses(benefit, cost, false);
    }
}
