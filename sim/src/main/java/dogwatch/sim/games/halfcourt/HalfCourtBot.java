package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The half-court bot. It sees its own players and the ball at once, but its opponents a reaction time late. */
final class HalfCourtBot implements Bot<HalfCourtView, HalfCourtAction> {
    private record Mind(
            Delay<HalfCourtView> eyes, AttackPlanner handling, DefencePlanner marking, ReboundPlanner boarding) {}

    private final Skill skill;
    private final Rng rng;
    private @Nullable Mind mind;

    HalfCourtBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<HalfCourtAction> decide(HalfCourtView now) {
        if (now.stage() == BallPhase.CHOOSING) {
            boolean due = now.seat().equals(Seat.FIRST)
                    && now.tick() >= skill.profile().reactionTicks();
            return due ? List.of(new HalfCourtAction.Begin(Score.TARGETS.get(0))) : List.of();
        } else if (skill == Skill.RANDOM) {
            return now.tick() % skill.profile().pressTicks() == 0 ? List.of(anything(now)) : List.of();
        } else if (mind == null) {
            BotReflexes reflexes = BotReflexes.of(skill.profile(), now.slop(), rng);
            mind = new Mind(
                    new Delay<>(reflexes.reaction()),
                    new AttackPlanner(reflexes),
                    new DefencePlanner(rng),
                    new ReboundPlanner(reflexes));
        }
        return play(mind, now);
    }

    private static List<HalfCourtAction> play(Mind mind, HalfCourtView now) {
        Optional<HalfCourtView> late = mind.eyes().pass(now);
        if (late.isEmpty()) {
            return List.of();
        }
        HalfCourtView seen = late.get();
        List<HalfCourtAction> actions = new ArrayList<>();
        Consumer<Move> make = move -> {
            if (now.refusalKey(move).isEmpty()) {
                actions.add(new HalfCourtAction.Make(move));
            }
        };
        if (now.stage() == BallPhase.HELD && now.maker(Move.SHOOT).isPresent()) {
            mind.handling().decide(now, seen).ifPresent(actions::add);
        } else {
            mind.handling().rest(now, seen);
        }
        if (seen.stage() == BallPhase.HELD && seen.maker(Move.BLOCK).isPresent()) {
            mind.marking().answer(seen).ifPresent(make);
        }
        mind.boarding().decide(now, seen).ifPresent(make);
        return actions;
    }

    private HalfCourtAction anything(HalfCourtView now) {
        Move move = rng.pick(rng.pick(List.of(PlayerRole.values())).moves());
        return move == Move.SHOOT && now.shooting() ? new HalfCourtAction.Release() : new HalfCourtAction.Make(move);
    }
}
