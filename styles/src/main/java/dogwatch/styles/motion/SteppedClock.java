package dogwatch.styles.motion;

/** Frames on demand, each a sixtieth of a second long. */
public final class SteppedClock extends FrameClock {
    /** Rounded up, so that every frame holds one whole tick of a match. */
    private static final long FRAME_NANOS = 16_666_667;

    /** Call on the FX thread. */
    public void step(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            fire(FRAME_NANOS);
        }
    }

    @Override
    protected void setWanted(boolean wanted) {
        // Stepping does not depend on who listens.
    }
}
