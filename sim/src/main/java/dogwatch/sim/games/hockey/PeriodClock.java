package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;

/** The match clock: which period it is, how long each is, and how much of this one is left. */
final class PeriodClock {
    private final HockeyOptions.Clock clock;
    private int number = 1;
    private int length;
    private int ticksLeft;

    PeriodClock(HockeyOptions.Clock clock) {
        this.clock = clock;
        wind();
    }

    int number() {
        return number;
    }

    /** Returns the index of the chosen period length. */
    int length() {
        return length;
    }

    int ticksLeft() {
        return ticksLeft;
    }

    Verdict chooseLength(int choice) {
        if (choice < 0 || choice >= clock.periodSeconds().size()) {
            return Verdict.refuse("hockey.refused.no_such_choice");
        }
        length = choice;
        wind();
        return Verdict.accept();
    }

    void tick() {
        ticksLeft--;
    }

    void next() {
        number++;
        wind();
    }

    private void wind() {
        ticksLeft = Ticks.of(
                suddenDeath()
                        ? 2 * clock.openNetsSeconds()
                        : clock.periodSeconds().get(length));
    }

    boolean runOut() {
        return ticksLeft == 0;
    }

    boolean lastOfRegulation() {
        return number == HockeyView.PERIODS;
    }

    boolean suddenDeath() {
        return number > HockeyView.PERIODS;
    }

    boolean netsOpen() {
        return suddenDeath() && ticksLeft <= Ticks.of(clock.openNetsSeconds());
    }

    void digest(Digest out) {
        out.add(number).add(length).add(ticksLeft);
    }
}
