package dogwatch.sim.engine;

import dogwatch.sim.contract.StoredAs;

/** Who fills a seat. */
public sealed interface Player {
    int FULL_SPEED = 100;
    int LEAST_SPEED = 50;
    Player HUMAN = new Human();

    /** Acts from outside the match, through a console. */
    @StoredAs("human")
    record Human() implements Player {
        @Override
        public int speed() {
            return FULL_SPEED;
        }
    }

    /** A person whose console ticks at so many percent of the usual rate. The rules are the same. */
    @StoredAs("unhurried")
    record Unhurried(int speed) implements Player {
        public Unhurried {
            if (speed < LEAST_SPEED || speed >= FULL_SPEED) {
                throw new IllegalArgumentException(
                        "a slowed speed must be from " + LEAST_SPEED + " to under " + FULL_SPEED);
            }
        }
    }

    /** Played by the game's own bot. */
    @StoredAs("computer")
    record Computer(Skill skill) implements Player {
        @Override
        public int speed() {
            return FULL_SPEED;
        }
    }

    /** In percent. */
    int speed();

    /** The same player at another game speed, which makes no difference to a bot. */
    static Player atSpeed(Player player, int percent) {
        if (player instanceof Computer) {
            return player;
        }
        return percent == FULL_SPEED ? HUMAN : new Unhurried(percent);
    }
}
