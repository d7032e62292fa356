package dogwatch.styles.motion;

/** A frame clock that is stepped by hand, a sixtieth of a second at a time. */
public final class SteppedClock extends FrameClock {
    /** Rounded up, so that every frame holds one whole tick of a match. */
    private static final long FRAME_NANOS = 16_666_667;

    /** Fires the given number of frames. Call on the FX thread. */
    public void step(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            fire(FRAME_NANOS);
        }
    }

    /** Fires one frame of a display with another refresh rate. */
    public void stepAt(int hertz) {
        fire(Math.round(NANOS_PER_SECOND / hertz));
    }

    @Override
    protected void setWanted(boolean wanted) {
        // Stepping does not depend on who listens.
    }
}
