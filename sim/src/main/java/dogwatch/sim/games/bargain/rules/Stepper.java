package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.Event;
import dogwatch.sim.games.bargain.model.Offer;
import dogwatch.sim.games.bargain.model.Phase;
import dogwatch.sim.games.bargain.model.RunState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The phase machine: it takes one input and runs the world until it needs another. */
public final class Stepper {
    public static final int MAX_INTERNAL_TRANSITIONS = 64;

    private final World world;
    private final List<Phase> passed = new ArrayList<>();
    private int steps;

    public Stepper(World world) {
        this.world = world;
        world.phase = resting();
    }

    /** How many inputs have changed the run. */
    public int steps() {
        return steps;
    }

    /** The phases that the last turn went through. */
    public List<Phase> passed() {
        return List.copyOf(passed);
    }

    public Verdict step(BargainAction action) {
        if (world.state != RunState.PLAYING) {
            return Verdict.refuse("bargain.error.run_over");
        }
        Offer offer = world.ledger.offer();
        return offer == null ? playTurn(action) : answer(offer, action);
    }

    private Verdict answer(Offer offer, BargainAction action) {
        if (action instanceof BargainAction.DealChoose choice) {
            Optional<DealId> deal = offer.deals().stream()
                    .filter(offered -> offered.id().equals(choice.dealId()))
                    .findFirst();
            if (deal.isEmpty()) {
                return Verdict.refuse("bargain.error.not_offered");
            }
            begin();
            world.ledger.sign(deal.get());
        } else if (action instanceof BargainAction.DealSkip && offer.canSkip()) {
            begin();
            world.tell(new Event.Declined());
            world.combat.heal(world.player, world.options.hero().skipHealing());
        } else {
            return Verdict.refuse(offer.canSkip() ? "bargain.error.offer_open" : "bargain.error.must_choose");
        }
        world.ledger.closeOffer();
        world.phase = Phase.PLAYER_INPUT;
        return Verdict.accept();
    }

    private void begin() {
        steps++;
        world.events.clear();
        passed.clear();
    }

    private Verdict playTurn(BargainAction action) {
        begin();
        world.turn++;
        enter(Phase.PLAYER_ACTION);
        Verdict verdict = new PlayerTurn(world).play(action);
        while (world.phase != Phase.PLAYER_INPUT && world.phase != Phase.DEAL_CHOICE) {
            enter(decided() ? Phase.PLAYER_INPUT : advance());
        }
        return verdict;
    }

    private void enter(Phase next) {
        if (passed.size() >= MAX_INTERNAL_TRANSITIONS) {
            throw new IllegalStateException("a step did not settle: " + passed);
        }
        passed.add(next);
        world.phase = next;
    }

    /** Finishes the present phase, and names the next. */
    private Phase advance() {
        switch (world.phase) {
            case PLAYER_ACTION -> {
                if (world.ground.grid.at(world.player.at) != Terrain.STAIRS) {
                    return Phase.ENEMY_ACTIONS;
                }
                descend();
            }
            case ENEMY_ACTIONS -> {
                new EnemyTurn(world).play();
                return Phase.END_TURN;
            }
            default -> endTurn();
        }
        return resting();
    }

    private Phase resting() {
        return world.ledger.offer() == null ? Phase.PLAYER_INPUT : Phase.DEAL_CHOICE;
    }

    private void descend() {
        Floors.enter(world, world.floor + 1);
        world.combat.heal(world.player, world.ledger.fold(world.options.hero().stairHealing(), Hook::stairHealing));
    }

    private void endTurn() {
        burn();
        world.ledger.each(Hook::turnEnded);
        spendCandle();
        if (decided()) {
            return;
        }
        new SinLord(world).riseIfDue();
        world.look();
        new Planner(world).planAll();
        world.ledger.offerIfOwed();
    }

    private void burn() {
        BargainOptions.Dungeon dungeon = world.options.dungeon();
        List<Creature> burnt = new ArrayList<>(List.of(world.player));
        burnt.addAll(world.enemies());
        burnt.removeIf(creature -> !world.ground.burning(creature.at) || creature.kind.flies() || creature.kind.boss());
        burnt.forEach(creature -> world.combat.harm(creature, dungeon.fireDamage(), Cause.FIRE));
        world.ground.burn(dungeon.fireTurns()).forEach(cell -> world.tell(cell, new Event.Ignited(cell)));
    }

    /** The dark bites ever harder, so every run ends. */
    private void spendCandle() {
        BargainOptions.Dungeon dungeon = world.options.dungeon();
        Candle.shorten(world, 1);
        if (world.candle < 0) {
            world.combat.harm(world.player, 1 - world.candle / dungeon.darkStep(), Cause.DARK);
        }
    }

    /** Ends the run if it is over. Dying with the Sin Lord is death. */
    private boolean decided() {
        if (!world.player.alive()) {
            world.state = RunState.DEATH;
        } else if (world.floor == BargainOptions.FLOORS
                && world.enemies(enemy -> enemy.kind.boss()).isEmpty()) {
            world.state = RunState.VICTORY;
        } else {
            return false;
        }
        world.look();
        world.tell(new Event.Ended(world.state));
        return true;
    }
}
