package dogwatch.app.ui.window;

import com.google.inject.ImplementedBy;

/** Measures the time between presses. The frame clock cannot, because it stops on a screen where nothing moves. */
@ImplementedBy(PressClock.RealTime.class)
public interface PressClock {
    long nanos();

    /** The system clock. */
    final class RealTime implements PressClock {
        @Override
        public long nanos() {
            return System.nanoTime();
        }
    }
}
