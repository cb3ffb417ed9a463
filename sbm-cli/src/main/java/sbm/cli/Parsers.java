package sbm.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.TypeConversionException;
import sbm.cli.frame.SbmCommand;

/** Builds a command's parser, so that numbers, durations and paths are typed alike in all commands. */
final class Parsers {
    private static final int HELP_WIDTH = 100;
    private static final int HELP_OPTION_WIDTH = 28;

    private Parsers() {}

    static CommandLine of(SbmCommand command, Path directory) {
        // Picocli's own converters for these load java.sql and java.time by reflection.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        ITypeConverter<Integer> count = text -> (int) whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
        ITypeConverter<Long> longCount = text -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
        ITypeConverter<Double> number = Parsers::number;
        CommandLine parser = new CommandLine(command);
        for (ArgSpec option : parser.getCommandSpec().args()) {
            if (option.type().isEnum()) {
                registerChoice(parser, option.type());
            }
        }
        return parser.setExpandAtFiles(false)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(HELP_OPTION_WIDTH)
                .registerConverter(int.class, count)
                .registerConverter(Integer.class, count)
                .registerConverter(long.class, longCount)
                .registerConverter(Long.class, longCount)
                .registerConverter(double.class, number)
                .registerConverter(Double.class, number)
                .registerConverter(Duration.class, Parsers::duration)
                .registerConverter(Path.class, directory::resolve);
    }

    /** An enum is typed as JSON shows it: WANG_LANDAU as wang-landau. */
    private static <T> void registerChoice(CommandLine parser, Class<T> type) {
        parser.registerConverter(type, text -> {
            List<String> words = new ArrayList<>();
            for (T constant : type.getEnumConstants()) {
                String word = constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
                if (word.equalsIgnoreCase(text.strip().replace('_', '-'))) {
                    return constant;
                }
                words.add(word);
            }
            throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", words));
        });
    }

    private static long whole(String text, long least, long most) {
        try {
            BigDecimal value = new BigDecimal(text.strip());
            if (value.compareTo(BigDecimal.valueOf(least)) < 0 || value.compareTo(BigDecimal.valueOf(most)) > 0) {
                throw new TypeConversionException("'" + text + "' is past the limit of " + most);
            }
            return value.longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new TypeConversionException("'" + text + "' is not a whole number such as 512 or 1e6");
        }
    }

    /** NaN and infinity pass, so that the library refuses them with the range that it allows. */
    private static double number(String text) {
        try {
            return text.endsWith("NaN") || text.endsWith("Infinity")
                    ? Double.parseDouble(text)
                    : new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + text + "' is not a number such as 3.9 or 1e-3");
        }
    }

    private static Duration duration(String text) {
        Matcher part = Pattern.compile("\\G\\s*(\\d*\\.?\\d+)\\s*(ms|sec|s|min|m|h|d)\\s*")
                .matcher(text);
        double seconds = 0;
        int end = 0;
        while (part.find()) {
            double unit = switch (part.group(2)) {
                case "ms" -> 1e-3;
                case "min", "m" -> 60;
                case "h" -> 3600;
                case "d" -> 86_400;
                default -> 1;
            };
            seconds += unit * Double.parseDouble(part.group(1));
            end = part.end();
        }
        if (end == 0 || end < text.length()) {
            throw new TypeConversionException(
                    "'" + text + "' is not a time with a unit, such as 30s, 10m, 1h30m or 2d");
        }
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
