package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Carries out the enemies' intents: the fastest first, and the lower id on a tie. */
final class EnemyTurn {
    private static final Comparator<Creature> ORDER =
            Comparator.<Creature>comparingInt(enemy -> -enemy.breed.speed()).thenComparingInt(enemy -> enemy.id);

    private final RunWorld world;
    private final EnemyMovement enemyMovement;

    EnemyTurn(RunWorld world) {
        this.world = world;
        this.enemyMovement = new EnemyMovement(world);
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
        EnemyIntent intent = enemy.intent;
        switch (intent.tactic()) {
            case ADVANCE -> enemyMovement.advance(enemy);
            case RETREAT -> enemyMovement.retreat(enemy);
            case RECOVER -> enemy.dazed = Math.max(0, enemy.dazed - 1);
            case STRIKE -> strike(enemy);
            default -> {
                world.report(
                        intent.cells().isEmpty() ? enemy.at : world.player.at,
                        new RunEvent.Attacked(enemy.id, enemy.kind, intent.tactic(), enemy.at, intent.cells()));
                enemy.cooldown = enemy.breed.rest();
                unleash(enemy, intent);
            }
        }
    }

    private void strike(Creature enemy) {
        Creature player = world.player;
        if (enemy.intent.cells().contains(player.at)) {
            world.report(new RunEvent.Attacked(enemy.id, enemy.kind, EnemyTactic.STRIKE, enemy.at, List.of(player.at)));
            world.combat.hit(enemy, player);
        } else {
            enemyMovement.advance(enemy);
        }
    }

    private void unleash(Creature enemy, EnemyIntent intent) {
        switch (intent.tactic()) {
            case SHOOT -> standingOn(intent).stream().findFirst().ifPresent(victim -> world.combat.hit(enemy, victim));
            case CHARGE -> charge(enemy, intent);
            case SUMMON -> {
                enemy.patternStep++;
                world.summon(CreatureKind.IMP, enemy.at);
            }
            default -> blast(enemy, intent);
        }
    }

    private void blast(Creature enemy, EnemyIntent intent) {
        boolean landed = intent.cells().contains(world.player.at);
        standingOn(intent).stream()
                .filter(victim -> victim.id != enemy.id)
                .forEach(victim -> world.combat.hit(enemy, victim));
        EnemyTactic tactic = intent.tactic();
        if (tactic == EnemyTactic.BURST || tactic == EnemyTactic.HEX || tactic == EnemyTactic.NOVA) {
            intent.cells().forEach(world.ground::kindle);
        }
        if (!enemy.alive()) {
            return;
        }
        if (tactic == EnemyTactic.BURST) {
            world.combat.removeDead(enemy, HarmSource.of(enemy.kind));
        } else if (enemy.kind.boss()) {
            new SinLord(world).followUp(enemy, landed);
        } else if (tactic == EnemyTactic.SMASH && !landed) {
            enemy.daze(world.options.dungeon().reelTurns());
        }
    }

    private void charge(Creature ram, EnemyIntent intent) {
        for (Cell cell : intent.cells()) {
            Optional<Creature> victim = world.creatureAt(cell);
            if (victim.isPresent()) {
                world.combat.hit(ram, victim.get());
                return;
            }
            world.move(ram, cell, RunEvent.Gait.CHARGE);
            if (!ram.alive()) {
                return;
            }
        }
        if (intent.cells().size() < ram.breed.range()) {
            ram.daze(world.options.dungeon().reelTurns());
        }
    }

    private List<Creature> standingOn(EnemyIntent intent) {
        return intent.cells().stream()
                .flatMap(cell -> world.creatureAt(cell).stream())
                .toList();
    }
}
