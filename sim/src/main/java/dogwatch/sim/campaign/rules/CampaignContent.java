package dogwatch.sim.campaign.rules;

import dogwatch.sim.contract.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a campaign needs from outside the rules.
 *
 * @param encounters all that can be dealt, with at least one finale
 * @param words turns a message into text, because a scenario's name and objectives are plain text
 */
public record CampaignContent(List<Encounter> encounters, Function<Message, String> words) {
    public CampaignContent {
        encounters = List.copyOf(encounters);
    }

    Optional<Encounter> find(@Nullable String id) {
        return encounters.stream()
                .filter(encounter -> encounter.id().equals(id))
                .findFirst();
    }

    String say(String key, Object... args) {
        return words.apply(Message.of(key, args));
    }
}
