package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.sim.ship.rules.requests.UsefulRequests;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The requests that a station could make now, and those that it has made.
 *
 * @param asked a line for each of the station's open requests, saying how it stands
 */
public record AskModel(List<Choice> offers, List<String> asked) {
    private static final int MOST_OFFERS = 3;

    /** Command has no card for this, as its panel holds every request. */
    public static AskModel at(Station station, ShipState seen, Texts texts) {
        if (station == Station.COMMAND) {
            return new AskModel(List.of(), List.of());
        }
        return new AskModel(
                UsefulRequests.at(station, seen).stream()
                        .filter(ask -> seen.post(ask.request().to()).open(seen.now()))
                        .limit(MOST_OFFERS)
                        .map(ask -> offer(ask, seen, texts))
                        .toList(),
                seen.openTasks().stream()
                        .filter(task -> task.plan().terms().urgency() == TaskTerms.Urgency.REQUESTED
                                && task.plan().description().mentions(Message.name("station", station)))
                        .map(task -> texts.get(
                                task.work() == null ? "ask.waiting" : "ask.doing",
                                seen.post(task.plan().station()).holder(),
                                task.plan().title()))
                        .toList());
    }

    private static Choice offer(CrewCommand.Ask ask, ShipState seen, Texts texts) {
        Station asked = ask.request().to();
        String subject = Stream.of(ask.system(), ask.room(), ask.contactId())
                .filter(Objects::nonNull)
                .map(part -> "-" + part.toString().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
        return new Choice(
                "ask-" + Keys.of(ask.request()) + subject,
                texts.get(Requests.title(seen, ask)),
                texts.get(
                        "ask.of", texts.name("station", asked), seen.post(asked).holder()),
                "",
                false,
                "",
                ask);
    }

    public boolean isEmpty() {
        return offers.isEmpty() && asked.isEmpty();
    }
}
