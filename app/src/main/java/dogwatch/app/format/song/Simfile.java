package dogwatch.app.format.song;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tags of a {@code .sm} or {@code .ssc} file, sorted into those of the song and those of each chart. */
record Simfile(Map<String, String> songTags, List<Chart> charts) {
    private static final int SM_CHART_FIELDS = 6;

    /** DWI, KSF and UltraStar files look like StepMania's, but have these tags. */
    private static final List<String> FOREIGN_TAGS = List.of("BPM", "GAP", "SINGLE", "DOUBLE", "STEP");

    /** One chart. It has tags of its own only in a {@code .ssc} file. */
    record Chart(String type, String notes, @Nullable Map<String, String> tags) {}

    /** Parses the file, and throws if it has no chart. */
    static Simfile parse(String text) {
        Map<String, String> songTags = new HashMap<>();
        List<Chart> charts = new ArrayList<>();
        Map<String, String> chartTags = null;
        for (Iterator<SimfileTag> tags = SimfileTag.parse(text).iterator(); tags.hasNext(); ) {
            SimfileTag tag = tags.next();
            if (tag.name().equals("NOTEDATA")) {
                chartTags = new HashMap<>();
            } else if (tag.name().equals("NOTES") || tag.name().equals("NOTES2")) {
                charts.add(chart(tag, chartTags));
                chartTags = null;
            } else {
                (chartTags == null ? songTags : chartTags).put(tag.name(), tag.value());
            }
        }
        if (charts.isEmpty()) {
            throw new SongFault(whyNoChart(songTags));
        } else if (chartTags != null) {
            throw new SongFault("song.cut_short");
        }
        return new Simfile(songTags, charts);
    }

    private static Chart chart(SimfileTag notes, @Nullable Map<String, String> tags) {
        List<String> fields = notes.fields();
        if (!notes.closed() || (tags == null && fields.size() < SM_CHART_FIELDS)) {
            throw new SongFault("song.cut_short");
        }
        String type = tags == null ? fields.get(0) : tags.getOrDefault("STEPSTYPE", "");
        return new Chart(type.strip(), fields.get(fields.size() - 1), tags);
    }

    private static String whyNoChart(Map<String, String> tags) {
        if (tags.containsKey("BPMS")) {
            return "song.no_chart";
        } else if (FOREIGN_TAGS.stream().anyMatch(tags::containsKey)) {
            return "song.unsupported";
        }
        return tags.containsKey("TITLE") ? "song.no_chart" : "song.not_a_song";
    }

    String title() {
        return titleIn(songTags);
    }

    /** Returns the title, or its spelling in Latin letters if it is missing or did not decode. */
    static String titleIn(Map<String, String> tags) {
        String title = tags.getOrDefault("TITLE", "");
        return title.isBlank() || title.indexOf(SongFile.UNDECODED) >= 0
                ? tags.getOrDefault("TITLETRANSLIT", "")
                : title;
    }

    /** Returns the name of the chart's sound file, or an empty string. A chart in a {@code .ssc} file may have its own. */
    String musicOf(Chart chart) {
        Map<String, String> own = chart.tags();
        String music = own == null ? "" : own.getOrDefault("MUSIC", "");
        return (music.isBlank() ? songTags.getOrDefault("MUSIC", "") : music).strip();
    }

    StepTiming timingOf(Chart chart) {
        Map<String, String> own = chart.tags();
        return own == null ? TimingTags.ofSm(songTags) : TimingTags.ofSsc(songTags, own);
    }
}
