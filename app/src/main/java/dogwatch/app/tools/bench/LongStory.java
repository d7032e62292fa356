package dogwatch.app.tools.bench;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a story of any length. Each chapter lasts a minute, and has a task, a decision and two events. */
final class LongStory {
    private static final int CHAPTER_SECONDS = 60;

    /** In these, N stands for the chapter's number, and START for its time. */
    private static final String TASK = """
            {id: 'job-N', at: START, system: 'comms', minigame_id: 'wire_reroute', time_limit: 50, returns: false,
             on_success: {type: 'set_flag', target: 'done_N'}}""";

    private static final String DECISION = """
            {id: 'call-N', standby: true, text: 'Will you help?', default: 'no', options: [
             {id: 'yes', text: 'Help', outcomes: {type: 'adjust_gauge', target: 'pay', value: 10}}, {id: 'no', text: 'Fly on'}]}""";
    private static final String EVENTS = """
            {id: 'hail-N', at: START, when: {flag: 'done_N'}, outcomes: {type: 'open_decision', target: 'call-N'}},
            {id: 'thanks-N', when: {decision: 'call-N', is: 'yes'}, delay: 5, outcomes: {type: 'say', value: 'Thank you.'}}""";

    private LongStory() {}

    static String of(int chapters) {
        return "{version: 3, name: 'Long story', course: {lanes: []}, duration: " + chapters * CHAPTER_SECONDS
                + ", tasks: " + each(TASK, chapters) + ", decisions: " + each(DECISION, chapters)
                + ", events: " + each(EVENTS, chapters) + "}";
    }

    private static String each(String part, int chapters) {
        return IntStream.range(0, chapters)
                .mapToObj(chapter -> part.replace("START", Integer.toString(chapter * CHAPTER_SECONDS))
                        .replace("N", Integer.toString(chapter)))
                .collect(Collectors.joining(",\n", "[", "]"));
    }
}
