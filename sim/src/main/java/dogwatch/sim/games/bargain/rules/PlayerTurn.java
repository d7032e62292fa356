package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView.Hit;
import dogwatch.sim.games.bargain.model.BargainView.Prospect;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Forecasts and carries out the player's action. Both use the same code, so the view's forecasts are exact. */
final class PlayerTurn {
    private final RunWorld world;

    PlayerTurn(RunWorld world) {
        this.world = world;
    }

    private int reach() {
        return world.deals.fold(world.player.breed.range(), DealHook::reach);
    }

    Optional<Prospect> attack(StepDirection way) {
        for (Cell cell : world.ground.grid.line(world.player.at, way, reach())) {
            Optional<Creature> target = world.sees(cell) ? world.creatureAt(cell) : Optional.empty();
            if (target.isPresent()) {
                List<Creature> targets = new ArrayList<>(List.of(target.get()));
                world.deals.each(hook -> targets.addAll(hook.sweeps(target.get())));
                return Optional.of(new Prospect(
                        way,
                        new BargainAction.Attack(way.dx(), way.dy()),
                        world.player.at,
                        hits(targets, DealHook.ActionKind.ATTACK),
                        0));
            }
        }
        return Optional.empty();
    }

    Optional<Prospect> move(StepDirection way) {
        TerrainGrid grid = world.ground.grid;
        Cell to = way.from(world.player.at);
        if (!grid.clear(world.player.at, way)
                || !grid.at(to).walkable()
                || world.creatureAt(to).isPresent()) {
            return Optional.empty();
        }
        List<Creature> targets = new ArrayList<>();
        world.deals.each(hook -> targets.addAll(hook.grazes(to)));
        int spikes = grid.at(to) == Terrain.SPIKES ? world.options.dungeon().spikeDamage() : 0;
        return Optional.of(new Prospect(
                way,
                new BargainAction.Move(way.dx(), way.dy()),
                to,
                hits(targets, DealHook.ActionKind.MOVE),
                spikes + dealToll(to)));
    }

    private List<Hit> hits(List<Creature> targets, DealHook.ActionKind deed) {
        return targets.isEmpty()
                ? List.of()
                : targets.stream()
                        .distinct()
                        .map(target -> new Hit(target.id, world.combat.damageTo(target, deed)))
                        .toList();
    }

    private int dealToll(Cell to) {
        return world.deals.fold(0, (hook, sum) -> sum + hook.toll(to));
    }

    /** Carries out an action. An invalid one changes nothing itself, but uses up the turn. */
    Verdict play(BargainAction action) {
        if (action instanceof BargainAction.Move move) {
            return play(
                    StepDirection.of(move.dx(), move.dy()),
                    this::move,
                    DealHook.ActionKind.MOVE,
                    "bargain.error.blocked");
        } else if (action instanceof BargainAction.Attack attack) {
            return play(
                    StepDirection.of(attack.dx(), attack.dy()),
                    this::attack,
                    DealHook.ActionKind.ATTACK,
                    "bargain.error.no_target");
        } else if (action instanceof BargainAction.Wait) {
            world.report(new RunEvent.Waited());
            return finish(DealHook.ActionKind.WAIT, Verdict.accept());
        }
        return fumble("bargain.error.no_offer");
    }

    private Verdict play(
            Optional<StepDirection> way,
            Function<StepDirection, Optional<Prospect>> plan,
            DealHook.ActionKind deed,
            String otherwise) {
        Optional<Prospect> prospect = way.flatMap(plan);
        if (prospect.isEmpty()) {
            return fumble(way.isEmpty() ? "bargain.error.no_direction" : otherwise);
        }
        if (deed == DealHook.ActionKind.MOVE) {
            step(prospect.get().endsAt());
        }
        land(prospect.get().hits());
        return finish(deed, Verdict.accept());
    }

    private void step(Cell to) {
        int toll = dealToll(to);
        world.move(world.player, to, RunEvent.Gait.STEP);
        world.combat.harm(world.player, toll, HarmSource.DEAL);
        collect(to);
    }

    private void land(List<Hit> hits) {
        if (hits.isEmpty()) {
            return;
        }
        Creature player = world.player;
        List<Cell> cells = hits.stream()
                .flatMap(hit -> target(hit).stream())
                .map(enemy -> enemy.at)
                .toList();
        world.report(new RunEvent.Attacked(player.id, player.kind, EnemyTactic.STRIKE, player.at, cells));
        hits.forEach(hit -> target(hit).forEach(enemy -> world.combat.strike(enemy, hit.damage())));
    }

    /** Returns the hit's target, or an empty list if the effects of an earlier hit have killed it. */
    private List<Creature> target(Hit hit) {
        return world.enemies(enemy -> enemy.id == hit.enemy());
    }

    private void collect(Cell at) {
        Creature player = world.player;
        Loot lying = world.ground.loot(at);
        if (!player.alive() || lying == Loot.NONE || (lying == Loot.FLASK && player.health == player.maxHealth)) {
            return;
        }
        world.ground.put(at, Loot.NONE);
        Loot loot = world.deals.fold(lying, DealHook::collecting);
        if (loot == Loot.GOLD) {
            world.gold += world.options.dungeon().goldPerPile();
            world.report(
                    new RunEvent.Collected(loot, at, world.options.dungeon().goldPerPile()));
        } else if (loot == Loot.FLASK) {
            world.report(new RunEvent.Collected(loot, at, world.options.hero().flaskHealing()));
            world.combat.heal(player, world.options.hero().flaskHealing());
        }
    }

    private Verdict fumble(String key) {
        world.report(new RunEvent.Fumbled(Message.of(key)));
        return finish(DealHook.ActionKind.FUMBLE, new Verdict.Wasted(Message.of(key)));
    }

    private Verdict finish(DealHook.ActionKind deed, Verdict verdict) {
        world.deals.each(hook -> hook.acted(deed));
        return verdict;
    }
}
