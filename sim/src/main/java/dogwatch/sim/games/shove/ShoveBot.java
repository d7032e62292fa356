package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Dice and Shove bot. A novice roughly weighs the reply to each move. An expert weighs it exactly, and its own next
 * move too.
 */
final class ShoveBot implements Bot<ShoveView, ShoveAction> {
    private static final double NOVICE_ERROR = 0.1;

    /** How many of the best moves an expert looks into further. */
    private static final int SHORTLIST = 6;

    private static final int REACTIONS_PER_THOUGHT = 2;
    private static final int USUAL_WAGER = 10;

    private record Weighed(PossibleMoves.Choice choice, double value) {}

    private final Skill skill;
    private final Rng rng;
    private @Nullable ShoveAction planned;
    private int ticksLeft;

    ShoveBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<ShoveAction> decide(ShoveView view) {
        if (!view.awaits(view.seat())) {
            return List.of();
        }
        if (planned == null) {
            planned = switch (view.stage()) {
                case WAGER ->
                    new ShoveAction.Wager(view.stakes()
                            .offer()
                            .orElse(Math.min(USUAL_WAGER, view.stakes().limit())));
                case ROLL -> new ShoveAction.Roll();
                default -> new ShoveAction.Go(choose(view));
            };
            int presses = 1 + (planned instanceof ShoveAction.Go go ? go.steps().size() : 0);
            ticksLeft = REACTIONS_PER_THOUGHT * skill.profile().reactionTicks()
                    + presses * skill.profile().pressTicks();
        }
        if (--ticksLeft > 0) {
            return List.of();
        }
        ShoveAction action = planned;
        planned = null;
        return List.of(action);
    }

    private List<Direction> choose(ShoveView view) {
        PossibleMoves possibleMoves = new PossibleMoves(view.position(), view.roll());
        if (skill == Skill.RANDOM) {
            return possibleMoves.path(rng.pick(possibleMoves.choices()));
        }
        Optional<PossibleMoves.Choice> win = possibleMoves.choices().stream()
                .filter(choice -> choice.after().won())
                .findFirst();
        if (win.isPresent()) {
            return possibleMoves.path(win.get());
        }
        double error = view.haze() + (skill == Skill.NOVICE ? NOVICE_ERROR : 0);
        List<PossibleMoves.Choice> ranked = rank(possibleMoves.choices(), 1, error, view);
        if (skill == Skill.EXPERT) {
            ranked = rank(ranked.subList(0, Math.min(SHORTLIST, ranked.size())), 2, error, view);
        }
        return possibleMoves.path(ranked.get(0));
    }

    private List<PossibleMoves.Choice> rank(
            List<PossibleMoves.Choice> choices, int turnsAhead, double error, ShoveView view) {
        int turnsLeft = view.mostTurns() - view.turnsPlayed() - 1;
        return choices.stream()
                .map(choice -> new Weighed(
                        choice, Lookahead.value(choice.after(), turnsAhead, turnsLeft) + error * rng.gaussian()))
                .sorted(Comparator.comparingDouble(Weighed::value).reversed())
                .map(Weighed::choice)
                .toList();
    }
}
