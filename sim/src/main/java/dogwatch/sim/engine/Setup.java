package dogwatch.sim.engine;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Everything that is needed to play a match or to replay it. */
public record Setup<O>(MiniGameContext context, long seed, int rulesVersion, List<Player> seats, O options) {
    public Setup {
        seats = List.copyOf(seats);
        if (seats.isEmpty()) {
            throw new IllegalArgumentException("a match needs at least one seat");
        }
    }

    /** Creates a setup with the game's usual seats, and opponents whose skill follows the difficulty. */
    public static <O> Setup<O> of(Game<O, ?, ?> game, MiniGameContext context, long seed, Player player) {
        return of(game, context, seed, player, Skill.opponentAt(context.difficulty()));
    }

    public static <O> Setup<O> of(
            Game<O, ?, ?> game, MiniGameContext context, long seed, Player player, Skill opponent) {
        GameInfo info = game.info();
        // The seats of a shared game hold secrets from each other, so one person is given AI partners.
        Player partner = game instanceof SharedGame && !(player instanceof Player.Computer)
                ? new Player.Computer(Skill.EXPERT)
                : player;
        List<Player> seats = new ArrayList<>(Collections.nCopies(info.seats().players(), partner));
        seats.set(Seat.FIRST.index(), player);
        seats.addAll(Collections.nCopies(info.seats().opponents(), new Player.Computer(opponent)));
        return new Setup<>(context, seed, info.rulesVersion(), seats, game.options(context.difficulty()));
    }

    /** Creates a setup for a practice match, which belongs to no task. */
    public static <O> Setup<O> practice(
            Game<O, ?, ?> game, int difficulty, List<Modifier> modifiers, long seed, Player player) {
        return of(game, MiniGameContext.practice(game.info().definition(), difficulty, modifiers), seed, player);
    }

    public double intensity(ModifierType type) {
        return context.intensity(type);
    }

    /** Returns the game speed as a percentage, which is that of the slowest seat. */
    public int speed() {
        return seats.stream().mapToInt(Player::speed).min().orElseThrow();
    }

    /** Returns the time limit in ticks, or 0 if there is none. */
    public int timeLimitTicks() {
        return Ticks.of(context.timeLimit());
    }
}
