package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/** The basketball bot. A novice and an expert weigh the same things, but a novice misjudges each of them. */
final class BasketballBot implements Bot<BasketballView, BasketballAction> {
    private static final double NOVICE_ERROR = 0.75;

    /** The value in points of keeping the ball for another turn. It falls by {@code IMPATIENCE} each turn. */
    private static final double HOLD = 1.1;

    private static final double IMPATIENCE = 0.15;

    private final Skill skill;
    private final Rng rng;
    private final Deque<BasketballAction> plan = new ArrayDeque<>();
    private int ticksThought;
    private int turnsHeld;

    BasketballBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<BasketballAction> decide(BasketballView view) {
        SkillProfile profile = skill.profile();
        if (!view.awaits(view.seat()) || ++ticksThought < Math.max(profile.reactionTicks(), profile.pressTicks())) {
            return List.of();
        }
        ticksThought = 0;
        if (view.choosing()) {
            return List.of(new BasketballAction.Begin(Score.TARGETS.get(0)));
        } else if (plan.isEmpty()) {
            plan.addAll(skill == Skill.RANDOM ? List.of(anything(view)) : think(view));
        }
        return List.of(plan.removeFirst());
    }

    private List<BasketballAction> think(BasketballView view) {
        double error = view.haze() + (skill == Skill.NOVICE ? NOVICE_ERROR : 0);
        DoubleSupplier misjudge = () -> rng.between(-error, error);
        Court court = view.court();
        Optional<Athlete> carrier = court.carrier().filter(athlete -> athlete.team() == view.turn());
        Optional<List<BasketballAction>> play = carrier.filter(view.bench()::commands)
                .filter(court::canPlayBall)
                .flatMap(athlete -> new ShotPlanner(view, athlete, misjudge).betterThan(HOLD - IMPATIENCE * turnsHeld));
        if (play.isPresent()) {
            turnsHeld = 0;
            return play.get();
        }
        Optional<BasketballAction> move = new OffBallPlanner(view, misjudge).next();
        if (move.isEmpty()) {
            turnsHeld = carrier.isPresent() ? turnsHeld + 1 : 0;
        }
        return List.of(move.orElseGet(BasketballAction.EndTurn::new));
    }

    private BasketballAction anything(BasketballView view) {
        Athlete athlete = rng.pick(view.court().side(view.turn()));
        Cell square = rng.pick(new ReachableSquares(view.court(), athlete).squares());
        return rng.pick(List.of(
                new BasketballAction.Run(athlete.number(), square),
                new BasketballAction.Pass(square),
                new BasketballAction.Shoot(),
                new BasketballAction.Steal(athlete.number()),
                new BasketballAction.EndTurn()));
    }
}
