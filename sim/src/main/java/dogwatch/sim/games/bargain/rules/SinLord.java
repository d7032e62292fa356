package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.Sin;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The final boss's behaviour. He strikes, smashes and answers one of the player's heaviest sins in turn. */
final class SinLord {
    private static final int BEATS = 4;
    private static final int SMASH_BEAT = 1;
    private static final int ANSWER_BEAT = 3;
    private static final int RAIN_RADIUS = 2;

    private final RunWorld world;
    private final BargainOptions.Lord lord;

    SinLord(RunWorld world) {
        this.world = world;
        this.lord = world.options.lord();
    }

    /** Returns the sins that he answers, one more in each phase: those with most deals, the earliest taken on a tie. */
    List<Sin> answers() {
        return world.deals.pacts().stream()
                .map(pact -> pact.terms.deal().sin())
                .distinct()
                .sorted(Comparator.comparingInt(sin -> -world.deals.count(sin)))
                .limit(world.bossPhase)
                .toList();
    }

    /**
     * Plans his special move, or returns empty if he will just strike. In the last phase an answer replaces the smash.
     */
    Optional<EnemyIntent> plan(Creature boss) {
        int beat = boss.patternStep++;
        TerrainGrid grid = world.ground.grid;
        boolean close = grid.reaches(boss.at, world.player.at, 1);
        boolean frenzied = world.bossPhase == lord.phases();
        List<Sin> sins = answers();
        if (!sins.isEmpty() && (beat % BEATS == ANSWER_BEAT || (frenzied && beat % BEATS == SMASH_BEAT))) {
            return answer(boss, sins.get(beat / (frenzied ? BEATS / 2 : BEATS) % sins.size()), close);
        }
        return beat % BEATS == SMASH_BEAT && close
                ? Optional.of(new EnemyIntent(
                        EnemyTactic.SMASH,
                        AttackShapes.arc(grid, boss.at, world.player.at),
                        Percent.of(boss.attack, lord.answerPercent())))
                : Optional.empty();
    }

    private Optional<EnemyIntent> answer(Creature boss, Sin sin, boolean close) {
        if (!close && (sin == Sin.WRATH || sin == Sin.GLUTTONY)) {
            return Optional.empty();
        }
        TerrainGrid grid = world.ground.grid;
        Cell prey = world.player.at;
        List<Cell> cells = switch (sin) {
            case WRATH -> grid.star(boss.at, 1);
            case PRIDE -> grid.star(boss.at, boss.breed.range());
            case GREED -> AttackShapes.chequers(grid, prey, RAIN_RADIUS);
            case ENVY -> List.of();
            case GLUTTONY -> AttackShapes.arc(grid, boss.at, prey);
            case LUST -> AttackShapes.saltire(grid, prey, boss.breed.range());
            case SLOTH -> AttackShapes.cross(grid, prey, boss.breed.range());
        };
        int strength = lord.answerPercent() + lord.perDealPercent() * world.deals.count(sin);
        return Optional.of(
                new EnemyIntent(sin.answer(), cells, cells.isEmpty() ? 0 : Percent.of(boss.attack, strength)));
    }

    /** Applies the effects of his move other than its damage. */
    void followUp(Creature boss, boolean landed) {
        EnemyTactic tactic = boss.intent.tactic();
        if (tactic == EnemyTactic.MIRROR) {
            if (world.enemies(enemy -> enemy.kind == CreatureKind.SHADE).size() < world.bossPhase) {
                world.summon(CreatureKind.SHADE, boss.at);
            }
        } else if (!landed) {
            if (tactic == EnemyTactic.SMASH) {
                boss.daze(1);
            }
        } else if (tactic == EnemyTactic.DEVOUR) {
            world.combat.heal(boss, lord.devourHealing());
        } else if (tactic == EnemyTactic.TORPOR) {
            FloorTimer.shorten(world, lord.torporTurns());
        } else if (tactic == EnemyTactic.BECKON && world.player.alive() && boss.at.kingStepsTo(world.player.at) > 1) {
            pull(boss);
        }
    }

    /**
     * Pulls the player beside him, but never into fire, which they could not foresee. He acts last, so no hit follows.
     */
    private void pull(Creature boss) {
        world.freeCellNear(boss.at)
                .filter(cell -> !world.ground.burning(cell))
                .ifPresent(cell -> world.move(world.player, cell, RunEvent.Gait.PULLED));
    }

    /**
     * Starts the next phase once he has lost another share of his health: he returns to his throne and summons guards.
     */
    void riseIfDue() {
        for (Creature boss : world.enemies(enemy -> enemy.kind.boss())) {
            if (boss.health * lord.phases() > boss.maxHealth * (lord.phases() - world.bossPhase)) {
                return;
            }
            world.bossPhase++;
            world.report(new RunEvent.BossRose(world.bossPhase, answers()));
            boss.patternStep = ANSWER_BEAT;
            boss.dazed = 0;
            world.freeCellNear(world.ground.goal).ifPresent(cell -> world.move(boss, cell, RunEvent.Gait.BLINK));
            for (int guard = 0; guard < lord.guards(); guard++) {
                world.summon(
                        world.rng.pick(
                                world.options.floors().get(world.floor - 1).kinds()),
                        boss.at);
            }
        }
    }
}
