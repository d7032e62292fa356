package dogwatch.sim.games.music;

import java.util.stream.Stream;

/** How a note was played. */
public enum NoteGrade {
    PERFECT(45, 1),
    GREAT(90, 0.7),
    GOOD(135, 0.4),
    /** The note was missed, or has not been played yet. */
    NONE(0, 0);

    private final int withinMillis;
    private final double worth;

    NoteGrade(int withinMillis, double worth) {
        this.withinMillis = withinMillis;
        this.worth = worth;
    }

    public static NoteGrade of(int errorMillis) {
        return Stream.of(PERFECT, GREAT, GOOD)
                .filter(grade -> Math.abs(errorMillis) <= grade.withinMillis)
                .findFirst()
                .orElse(NONE);
    }

    public int withinMillis() {
        return withinMillis;
    }

    double worth() {
        return worth;
    }
}
