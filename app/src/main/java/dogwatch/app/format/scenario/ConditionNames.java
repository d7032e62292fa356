package dogwatch.app.format.scenario;

import dogwatch.app.format.LenientJsonNode;
import java.util.List;

/** Reads the names in a condition that only a scenario can define. */
interface ConditionNames {
    /** Takes every name as it is written, for a file that serves many scenarios. */
    ConditionNames UNCHECKED = new ConditionNames() {
        @Override
        public String id(Kind kind, LenientJsonNode given) {
            return given.words(ScenarioIds.LONGEST_NAME);
        }

        @Override
        public String option(String decisionId, LenientJsonNode given) {
            return given.words(ScenarioIds.LONGEST_NAME);
        }

        @Override
        public boolean inAnEncounter() {
            return false;
        }
    };

    /** What a name can stand for. */
    enum Kind {
        CONTACT,
        TASK,
        INCIDENT,
        DECISION,
        FLAG
    }

    String id(Kind kind, LenientJsonNode given);

    String option(String decisionId, LenientJsonNode given);

    boolean inAnEncounter();

    /** Checks each name against those of one scenario. */
    record Checked(ScenarioIds ids) implements ConditionNames {
        @Override
        public String id(Kind kind, LenientJsonNode given) {
            return switch (kind) {
                case CONTACT -> given.oneOf("contact", ids.onScope());
                case TASK -> given.oneOf("task", ids.tasks().keySet());
                case INCIDENT -> given.oneOf("incident", ids.incidents().keySet());
                case DECISION -> given.oneOf("decision", ids.decisions().keySet());
                case FLAG -> ids.flags().readAt(given);
            };
        }

        @Override
        public String option(String decisionId, LenientJsonNode given) {
            List<String> options = ids.optionIds(decisionId);
            return options.isEmpty() ? given.text() : given.oneOf("option", options);
        }

        @Override
        public boolean inAnEncounter() {
            return ids.role() == EncounterReader.Role.ENCOUNTER;
        }
    }
}
