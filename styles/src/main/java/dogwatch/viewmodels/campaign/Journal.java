package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.contract.Lists;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Picks lines from a campaign's journal. */
public final class Journal {
    /** The lines that were written on one leg and at the stop that it led to. Leg 0 is the time before the first. */
    public record Chapter(int leg, int day, List<StatusLine> lines) {}

    private Journal() {}

    /** Returns the whole journal, with the latest leg first. */
    public static List<Chapter> chapters(Campaign campaign, Texts texts) {
        Map<Integer, List<JournalEntry>> byLeg = new TreeMap<>(Comparator.reverseOrder());
        for (JournalEntry entry : campaign.history().journal()) {
            byLeg.computeIfAbsent(entry.leg(), leg -> new ArrayList<>()).add(entry);
        }
        return byLeg.values().stream()
                .map(entries -> new Chapter(entries.get(0).leg(), entries.get(0).day(), lines(entries, texts)))
                .toList();
    }

    public static List<StatusLine> lastLeg(Campaign campaign, Texts texts) {
        return lines(
                Lists.without(
                        campaign.history().journal(),
                        entry -> entry.leg() != campaign.history().legs()),
                texts);
    }

    /** Returns what the crew remember: each thread's memories together, and then those of the single encounters. */
    public static List<List<StatusLine>> memories(Campaign campaign, Texts texts) {
        Map<String, List<StatusLine>> threads = new LinkedHashMap<>();
        List<StatusLine> single = new ArrayList<>();
        for (JournalEntry entry : campaign.history().journal()) {
            if (entry.kind() == JournalEntry.Kind.MEMORY) {
                String words = texts.get("history.line", entry.day(), entry.text());
                if (entry.thread() == null) {
                    single.add(new StatusLine(StatusLine.Level.PLAIN, words));
                } else {
                    threads.computeIfAbsent(entry.thread(), thread -> new ArrayList<>())
                            .add(new StatusLine(StatusLine.Level.STORY, words));
                }
            }
        }
        return Stream.concat(threads.values().stream(), Stream.of(single))
                .filter(group -> !group.isEmpty())
                .toList();
    }

    private static List<StatusLine> lines(List<JournalEntry> entries, Texts texts) {
        return entries.stream()
                .map(entry -> new StatusLine(
                        switch (entry.kind()) {
                            case MEMORY -> StatusLine.Level.STORY;
                            case GAIN -> StatusLine.Level.GOOD;
                            case SETBACK -> StatusLine.Level.WARNING;
                            case ARRIVAL, TRADE -> StatusLine.Level.PLAIN;
                        },
                        texts.get(entry.text())))
                .toList();
    }
}
