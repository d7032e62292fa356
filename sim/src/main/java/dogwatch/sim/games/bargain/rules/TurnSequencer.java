package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.TurnPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The state machine for a turn's phases. It takes one input and runs the world until it needs another. */
public final class TurnSequencer {
    public static final int MAX_INTERNAL_TRANSITIONS = 64;

    private final RunWorld world;
    private final List<TurnPhase> passed = new ArrayList<>();
    private int steps;

    public TurnSequencer(RunWorld world) {
        this.world = world;
        world.phase = resting();
    }

    /** Returns how many inputs have changed the run. */
    public int steps() {
        return steps;
    }

    /** Returns the phases that the last turn went through. */
    public List<TurnPhase> passed() {
        return List.copyOf(passed);
    }

    public Verdict step(BargainAction action) {
        if (world.state != RunState.PLAYING) {
            return Verdict.refuse("bargain.error.run_over");
        }
        DealOffer offer = world.deals.offer();
        return offer == null ? playTurn(action) : answer(offer, action);
    }

    private Verdict answer(DealOffer offer, BargainAction action) {
        if (action instanceof BargainAction.DealChoose choice) {
            Optional<DealId> deal = offer.deals().stream()
                    .filter(offered -> offered.id().equals(choice.dealId()))
                    .findFirst();
            if (deal.isEmpty()) {
                return Verdict.refuse("bargain.error.not_offered");
            }
            begin();
            world.deals.sign(deal.get());
        } else if (action instanceof BargainAction.DealSkip && offer.canSkip()) {
            begin();
            world.report(new RunEvent.Declined());
            world.combat.heal(world.player, world.options.hero().skipHealing());
        } else {
            return Verdict.refuse(offer.canSkip() ? "bargain.error.offer_open" : "bargain.error.must_choose");
        }
        world.deals.closeOffer();
        world.phase = TurnPhase.PLAYER_INPUT;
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
        enter(TurnPhase.PLAYER_ACTION);
        Verdict verdict = new PlayerTurn(world).play(action);
        while (world.phase != TurnPhase.PLAYER_INPUT && world.phase != TurnPhase.DEAL_CHOICE) {
            enter(decided() ? TurnPhase.PLAYER_INPUT : advance());
        }
        return verdict;
    }

    private void enter(TurnPhase next) {
        if (passed.size() >= MAX_INTERNAL_TRANSITIONS) {
            throw new IllegalStateException("a step did not settle: " + passed);
        }
        passed.add(next);
        world.phase = next;
    }

    /** Finishes the current phase, and returns the next. */
    private TurnPhase advance() {
        switch (world.phase) {
            case PLAYER_ACTION -> {
                if (world.ground.grid.at(world.player.at) != Terrain.STAIRS) {
                    return TurnPhase.ENEMY_ACTIONS;
                }
                descend();
            }
            case ENEMY_ACTIONS -> {
                new EnemyTurn(world).play();
                return TurnPhase.END_TURN;
            }
            default -> endTurn();
        }
        return resting();
    }

    private TurnPhase resting() {
        return world.deals.offer() == null ? TurnPhase.PLAYER_INPUT : TurnPhase.DEAL_CHOICE;
    }

    private void descend() {
        FloorBuilder.enter(world, world.floor + 1);
        world.combat.heal(world.player, world.deals.fold(world.options.hero().stairHealing(), DealHook::stairHealing));
    }

    private void endTurn() {
        burn();
        world.deals.each(DealHook::turnEnded);
        spendCandle();
        if (decided()) {
            return;
        }
        new SinLord(world).riseIfDue();
        world.look();
        new EnemyPlanner(world).planAll();
        world.deals.offerIfOwed();
    }

    private void burn() {
        BargainOptions.Dungeon dungeon = world.options.dungeon();
        List<Creature> burnt = new ArrayList<>(List.of(world.player));
        burnt.addAll(world.enemies());
        burnt.removeIf(creature -> !world.ground.burning(creature.at) || creature.kind.flies() || creature.kind.boss());
        burnt.forEach(creature -> world.combat.harm(creature, dungeon.fireDamage(), HarmSource.FIRE));
        world.ground.burn(dungeon.fireTurns()).forEach(cell -> world.report(cell, new RunEvent.Ignited(cell)));
    }

    /** Burns one turn of the candle. Once it is out, the dark does ever more damage, so every run ends. */
    private void spendCandle() {
        BargainOptions.Dungeon dungeon = world.options.dungeon();
        FloorTimer.shorten(world, 1);
        if (world.candle < 0) {
            world.combat.harm(world.player, 1 - world.candle / dungeon.darkStep(), HarmSource.DARK);
        }
    }

    /** Ends the run if it is over, and returns whether it is. Dying together with the Sin Lord counts as death. */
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
        world.report(new RunEvent.Ended(world.state));
        return true;
    }
}
