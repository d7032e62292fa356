package dogwatch.sim.engine;

import dogwatch.sim.contract.StoredAs;

/** The person or bot who fills a seat. */
public sealed interface Player {
    int FULL_SPEED = 100;
    int LEAST_SPEED = 50;
    Player HUMAN = new Human();

    /** A person, who acts from outside the match through a console. */
    @StoredAs("human")
    record Human() implements Player {
        @Override
        public int speed() {
            return FULL_SPEED;
        }
    }

    /** A person whose console ticks at a reduced percentage of the usual rate. The rules are the same. */
    @StoredAs("unhurried")
    record Unhurried(int speed) implements Player {
        public Unhurried {
            if (speed < LEAST_SPEED || speed >= FULL_SPEED) {
                throw new IllegalArgumentException(
                        "a slowed speed must be from " + LEAST_SPEED + " to under " + FULL_SPEED);
            }
        }
    }

    /** The game's own bot, at a given skill. */
    @StoredAs("computer")
    record Computer(Skill skill) implements Player {
        @Override
        public int speed() {
            return FULL_SPEED;
        }
    }

    /** Returns the game speed, as a percentage of the usual rate. */
    int speed();

    /** Returns the same player at another game speed. A bot is returned unchanged. */
    static Player atSpeed(Player player, int percent) {
        if (player instanceof Computer) {
            return player;
        }
        return percent == FULL_SPEED ? HUMAN : new Unhurried(percent);
    }
}
