package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Grid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.Event;
import dogwatch.sim.games.bargain.model.Intent;
import dogwatch.sim.games.bargain.model.Kind;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.sim.games.bargain.model.Tactic;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The last fight. He takes turns to strike, to smash and to answer one of the player's heaviest sins. */
final class SinLord {
    private static final int BEATS = 4;
    private static final int SMASH_BEAT = 1;
    private static final int ANSWER_BEAT = 3;
    private static final int RAIN_RADIUS = 2;

    private final World world;
    private final BargainOptions.Lord lord;

    SinLord(World world) {
        this.world = world;
        this.lord = world.options.lord();
    }

    /** One more sin in each phase: those with most deals, and on a tie the one first taken. */
    List<Sin> answers() {
        return world.ledger.pacts().stream()
                .map(pact -> pact.terms.deal().sin())
                .distinct()
                .sorted(Comparator.comparingInt(sin -> -world.ledger.count(sin)))
                .limit(world.bossPhase)
                .toList();
    }

    /** Empty when he will just close in and strike. In the last phase an answer takes the place of the smash. */
    Optional<Intent> plan(Creature boss) {
        int beat = boss.beat++;
        Grid grid = world.ground.grid;
        boolean close = grid.reaches(boss.at, world.player.at, 1);
        boolean frenzied = world.bossPhase == lord.phases();
        List<Sin> sins = answers();
        if (!sins.isEmpty() && (beat % BEATS == ANSWER_BEAT || (frenzied && beat % BEATS == SMASH_BEAT))) {
            return answer(boss, sins.get(beat / (frenzied ? BEATS / 2 : BEATS) % sins.size()), close);
        }
        return beat % BEATS == SMASH_BEAT && close
                ? Optional.of(new Intent(
                        Tactic.SMASH,
                        Shapes.arc(grid, boss.at, world.player.at),
                        Percent.of(boss.attack, lord.answerPercent())))
                : Optional.empty();
    }

    private Optional<Intent> answer(Creature boss, Sin sin, boolean close) {
        if (!close && (sin == Sin.WRATH || sin == Sin.GLUTTONY)) {
            return Optional.empty();
        }
        Grid grid = world.ground.grid;
        Cell prey = world.player.at;
        List<Cell> cells = switch (sin) {
            case WRATH -> grid.star(boss.at, 1);
            case PRIDE -> grid.star(boss.at, boss.breed.range());
            case GREED -> Shapes.chequers(grid, prey, RAIN_RADIUS);
            case ENVY -> List.of();
            case GLUTTONY -> Shapes.arc(grid, boss.at, prey);
            case LUST -> Shapes.saltire(grid, prey, boss.breed.range());
            case SLOTH -> Shapes.cross(grid, prey, boss.breed.range());
        };
        int strength = lord.answerPercent() + lord.perDealPercent() * world.ledger.count(sin);
        return Optional.of(new Intent(sin.answer(), cells, cells.isEmpty() ? 0 : Percent.of(boss.attack, strength)));
    }

    /** What a move does besides its damage. */
    void followUp(Creature boss, boolean landed) {
        Tactic tactic = boss.intent.tactic();
        if (tactic == Tactic.MIRROR) {
            if (world.enemies(enemy -> enemy.kind == Kind.SHADE).size() < world.bossPhase) {
                world.summon(Kind.SHADE, boss.at);
            }
        } else if (!landed) {
            if (tactic == Tactic.SMASH) {
                boss.daze(1);
            }
        } else if (tactic == Tactic.DEVOUR) {
            world.combat.heal(boss, lord.devourHealing());
        } else if (tactic == Tactic.TORPOR) {
            Candle.shorten(world, lord.torporTurns());
        } else if (tactic == Tactic.BECKON && world.player.alive() && boss.at.kingStepsTo(world.player.at) > 1) {
            pull(boss);
        }
    }

    /** Never into fire, which the player could not have foreseen. He acts last, so no other blow can follow. */
    private void pull(Creature boss) {
        world.freeCellNear(boss.at)
                .filter(cell -> !world.ground.burning(cell))
                .ifPresent(cell -> world.move(world.player, cell, Event.Gait.PULLED));
    }

    /** As each share of his health goes, he returns to his throne and calls guards. */
    void riseIfDue() {
        for (Creature boss : world.enemies(enemy -> enemy.kind.boss())) {
            if (boss.health * lord.phases() > boss.maxHealth * (lord.phases() - world.bossPhase)) {
                return;
            }
            world.bossPhase++;
            world.tell(new Event.BossRose(world.bossPhase, answers()));
            boss.beat = ANSWER_BEAT;
            boss.dazed = 0;
            world.freeCellNear(world.ground.goal).ifPresent(cell -> world.move(boss, cell, Event.Gait.BLINK));
            for (int guard = 0; guard < lord.guards(); guard++) {
                world.summon(
                        world.rng.pick(
                                world.options.floors().get(world.floor - 1).kinds()),
                        boss.at);
            }
        }
    }
}
