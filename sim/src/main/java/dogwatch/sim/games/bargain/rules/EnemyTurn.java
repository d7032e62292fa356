package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.model.Event;
import dogwatch.sim.games.bargain.model.Intent;
import dogwatch.sim.games.bargain.model.Kind;
import dogwatch.sim.games.bargain.model.Tactic;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Carries out the enemies' intents: the fastest first, and the lower id on a tie. */
final class EnemyTurn {
    private static final Comparator<Creature> ORDER =
            Comparator.<Creature>comparingInt(enemy -> -enemy.breed.speed()).thenComparingInt(enemy -> enemy.id);

    private final World world;
    private final Chase chase;

    EnemyTurn(World world) {
        this.world = world;
        this.chase = new Chase(world);
    }

    void play() {
        for (Creature enemy : world.enemies().stream().sorted(ORDER).toList()) {
            if (enemy.alive() && world.player.alive() && !enemy.asleep()) {
                enemy.cooldown = Math.max(0, enemy.cooldown - 1);
                act(enemy);
            }
        }
    }

    private void act(Creature enemy) {
        Intent intent = enemy.intent;
        switch (intent.tactic()) {
            case ADVANCE -> chase.advance(enemy);
            case RETREAT -> chase.retreat(enemy);
            case RECOVER -> enemy.dazed = Math.max(0, enemy.dazed - 1);
            case STRIKE -> strike(enemy);
            default -> {
                world.tell(
                        intent.cells().isEmpty() ? enemy.at : world.player.at,
                        new Event.Attacked(enemy.id, enemy.kind, intent.tactic(), enemy.at, intent.cells()));
                enemy.cooldown = enemy.breed.rest();
                unleash(enemy, intent);
            }
        }
    }

    private void strike(Creature enemy) {
        Creature player = world.player;
        if (enemy.intent.cells().contains(player.at)) {
            world.tell(new Event.Attacked(enemy.id, enemy.kind, Tactic.STRIKE, enemy.at, List.of(player.at)));
            world.combat.hit(enemy, player);
        } else {
            chase.advance(enemy);
        }
    }

    private void unleash(Creature enemy, Intent intent) {
        switch (intent.tactic()) {
            case SHOOT -> standingOn(intent).stream().findFirst().ifPresent(victim -> world.combat.hit(enemy, victim));
            case CHARGE -> charge(enemy, intent);
            case SUMMON -> {
                enemy.beat++;
                world.summon(Kind.IMP, enemy.at);
            }
            default -> blast(enemy, intent);
        }
    }

    private void blast(Creature enemy, Intent intent) {
        boolean landed = intent.cells().contains(world.player.at);
        standingOn(intent).stream()
                .filter(victim -> victim.id != enemy.id)
                .forEach(victim -> world.combat.hit(enemy, victim));
        Tactic tactic = intent.tactic();
        if (tactic == Tactic.BURST || tactic == Tactic.HEX || tactic == Tactic.NOVA) {
            intent.cells().forEach(world.ground::kindle);
        }
        if (!enemy.alive()) {
            return;
        }
        if (tactic == Tactic.BURST) {
            world.combat.bury(enemy, Cause.of(enemy.kind));
        } else if (enemy.kind.boss()) {
            new SinLord(world).followUp(enemy, landed);
        } else if (tactic == Tactic.SMASH && !landed) {
            enemy.daze(world.options.dungeon().reelTurns());
        }
    }

    private void charge(Creature ram, Intent intent) {
        for (Cell cell : intent.cells()) {
            Optional<Creature> victim = world.creatureAt(cell);
            if (victim.isPresent()) {
                world.combat.hit(ram, victim.get());
                return;
            }
            world.move(ram, cell, Event.Gait.CHARGE);
            if (!ram.alive()) {
                return;
            }
        }
        if (intent.cells().size() < ram.breed.range()) {
            ram.daze(world.options.dungeon().reelTurns());
        }
    }

    private List<Creature> standingOn(Intent intent) {
        return intent.cells().stream()
                .flatMap(cell -> world.creatureAt(cell).stream())
                .toList();
    }
}
