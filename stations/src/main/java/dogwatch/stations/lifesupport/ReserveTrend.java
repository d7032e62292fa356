package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.ShipTime;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The air reserve over the last minute, and where it is heading. */
final class ReserveTrend {
    static final long SPAN_MILLIS = 60_000;

    private static final long SAMPLE_MILLIS = 1000;
    private static final int RECENT_SAMPLES = 3;
    private static final double SOON_MINUTES = 5;

    /** The reserve, in percent, at one moment of ship time. */
    record Sample(long at, double reserve) {}

    private final List<Sample> samples = new ArrayList<>();

    /** Records the reserve if a sample is due, and returns whether it did. */
    boolean note(long now, double reserve) {
        samples.removeIf(sample -> sample.at() > now || sample.at() < now - SPAN_MILLIS);
        boolean due = samples.isEmpty() || now - samples.get(samples.size() - 1).at() >= SAMPLE_MILLIS;
        if (due) {
            samples.add(new Sample(now, reserve));
        }
        return due;
    }

    /** Returns the samples, oldest first. */
    List<Sample> samples() {
        return List.copyOf(samples);
    }

    /** Describes the trend. If the reserve will soon run out, it gives the time left instead of the rate. */
    TonedText heading(Texts texts) {
        long rate = perMinute();
        double reserve = samples.get(samples.size() - 1).reserve();
        if (Math.round(reserve) == 0) {
            return new TonedText(texts.get("trend.empty"), Tone.DANGER);
        } else if (rate >= 0) {
            return new TonedText(texts.get(rate == 0 ? "trend.steady" : "trend.rising", rate), Tone.MUTED);
        }
        double minutes = reserve / -rate;
        return minutes < SOON_MINUTES
                ? new TonedText(
                        texts.get("trend.draining", Texts.clock(ShipTime.seconds(Math.round(minutes * SPAN_MILLIS)))),
                        Tone.DANGER)
                : new TonedText(texts.get("trend.falling", -rate), Tone.CAUTION);
    }

    /**
     * Returns the rate of change in whole percent per minute. It is the gentler of the last two seconds', so that air
     * which is spent or gained in one lump is not taken for a trend.
     */
    private long perMinute() {
        return IntStream.range(Math.max(1, samples.size() - RECENT_SAMPLES + 1), samples.size())
                .mapToObj(index -> perMinute(samples.get(index - 1), samples.get(index)))
                .min(Comparator.comparingLong(Math::abs))
                .orElse(0L);
    }

    private static long perMinute(Sample first, Sample last) {
        return Math.round((last.reserve() - first.reserve()) * SPAN_MILLIS / (last.at() - first.at()));
    }
}
