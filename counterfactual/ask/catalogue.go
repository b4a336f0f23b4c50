package ask

// A kind is one question about a topic, in several model-labelled phrasings. Where a budget may have dropped lines, the
// phrasings speak of named subjects, of "these", or of what the timeline lists.
type kind struct {
	name  string
	topic topic
	form  form
}

var catalogue = []kind{
	{"current_route", route, lookup{
		"Which route is the user on?", "Where in the app is the user now?", "What is the current route?",
	}},

	{"in_flight_count", pendingTotal, level{counts, phrasings{
		"How many requests are in flight?", "How many requests is the app waiting for?", "Count the requests that are still pending.",
	}}},
	{"in_flight_bound", pendingTotal, bound{counts, phrasings{
		"Is the number of requests in flight {y}?", "Is the count of pending requests {y}?", "The number of outstanding requests is {y}.",
	}}},
	{"access_in_flight", accessPending, property{
		phrasings{"Is a {x} request in flight?", "Is the app waiting on any {x} request?", "At least one {x} request is pending."},
		phrasings{"Is the app free of pending {x} requests?", "No {x} request is in flight."},
	}},
	{"any_failure", anyFailure, property{
		phrasings{"Has any request failed so far?", "Has the app seen a failed request?", "At least one request has failed."},
		phrasings{"Has the app got this far without a failed request?", "No request has failed yet."},
	}},
	{"idle_time", actionAge, level{times, phrasings{
		"How long ago did the user last do something?", "How long has the user been idle?", "How old is the latest user action?",
	}}},
	{"idle_bound", actionAge, bound{times, phrasings{
		"Was the last user action {y} ago?", "Has the user been idle for {y}?", "The user last acted {y} ago.",
	}}},

	{"wait_time", wait, level{times, phrasings{
		"How long has {x} been in flight?", "How long has the app been waiting for {x}?", "How old is the pending {x}?",
	}}},
	{"wait_bound", wait, bound{times, phrasings{
		"Has {x} been in flight for {y}?", "Did {x} start {y} ago?", "{x} has been pending for {y}.",
	}}},
	{"longest_wait", wait, extreme{
		phrasings{"Which of these has been in flight longest?", "Which of these pending requests is the oldest?"},
		phrasings{"Which of these has been in flight for the shortest time?", "Which of these pending requests is the newest?"},
	}},
	{"request_cause", cause, lookup{
		"Which operation directly started {x}?", "What is the immediate cause of {x}?", "Which operation did {x} come from?",
	}},
	{"still_pending", stillPending, property{
		phrasings{"Is {x} still in flight?", "Is the app still waiting for {x}?", "{x} is still pending."},
		phrasings{"Has {x} finished?", "{x} is no longer in flight."},
	}},

	{"event_count", eventCount, level{counts, phrasings{
		"How many lines of the timeline show {x}?", "Count the timeline's lines that record {x}.", "How many entries for {x} does the timeline list?",
	}}},
	{"event_bound", eventCount, bound{counts, phrasings{
		"Is the number of timeline lines that show {x} {y}?", "Counting the timeline's entries for {x}, is the total {y}?",
		"The number of lines for {x} in the timeline is {y}.",
	}}},
	{"event_at", eventAt, lookup{
		"What does the timeline list at {x}?", "What kind of event is shown at {x}?", "Which of these does the timeline record at {x}?",
	}},
	{"sent_before", sendOrder, comparison{
		phrasings{"Was {x} sent after {y}?", "{x} went out later than {y}."},
		phrasings{"Was {x} sent before {y}?", "{x} went out ahead of {y}."},
	}},
	{"latest_request", sendOrder, extreme{
		phrasings{"Which of these requests was sent last?", "Which of these went out most recently?"},
		phrasings{"Which of these requests was sent first?", "Which of these went out earliest?"},
	}},
	{"latest_action", actionOrder, extreme{
		phrasings{"Which of these did the user do last?", "Which of these user actions is the most recent?"},
		phrasings{"Which of these did the user do first?", "Which of these user actions is the earliest?"},
	}},
	{"answered_before", answerOrder, comparison{
		phrasings{"Was {x} answered after {y}?", "The response to {x} arrived later than the response to {y}."},
		phrasings{"Was {x} answered before {y}?", "The response to {x} arrived ahead of the response to {y}."},
	}},
	{"request_by_number", requestNumber, lookup{
		"Which request is #{x}?", "What did operation #{x} call?", "Which method and URL does #{x} have?",
	}},
	{"response_time", latency, level{times, phrasings{
		"How long did {x} take?", "What was the response time of {x}?", "How long did the app wait for the answer to {x}?",
	}}},
	{"response_bound", latency, bound{times, phrasings{
		"Did {x} take {y}?", "Was the response time of {x} {y}?", "{x} was answered in {y}.",
	}}},
	{"slowest_response", latency, extreme{
		phrasings{"Which of these took longest to answer?", "Which of these requests was the slowest?"},
		phrasings{"Which of these took the least time to answer?", "Which of these requests was the fastest?"},
	}},
	{"request_succeeded", succeeded, property{
		phrasings{"Does the timeline show {x} succeeding?", "Is a good response listed for {x}?", "The timeline lists a success for {x}."},
		phrasings{"Does the timeline show {x} failing?", "The timeline lists a failure for {x}."},
	}},
	{"failure_status", failureStatus, lookup{
		"How did {x} fail, according to the timeline?", "Which failure is listed for {x}?", "What does the timeline say that {x} got?",
	}},

	{"list_length", listLength, level{counts, phrasings{
		"How many items does {x} hold?", "How long is the list {x}?", "Count the entries in {x}.",
	}}},
	{"list_bound", listLength, bound{counts, phrasings{
		"Is the number of items in {x} {y}?", "Is the length of {x} {y}?", "The size of the list {x} is {y}.",
	}}},
	{"longer_list", listLength, comparison{
		phrasings{"Does {x} hold more items than {y}?", "The list {x} is longer than {y}."},
		phrasings{"Does {x} hold fewer items than {y}?", "The list {x} is shorter than {y}."},
	}},
	{"number_bound", wholeNumber, bound{counts, phrasings{
		"Is {x} {y}?", "Is the current value of {x} {y}?", "The number in {x} is {y}.",
	}}},
	{"flag_value", boolean, property{
		phrasings{"Is {x} true?", "Is the flag {x} set?", "{x} is currently on."},
		phrasings{"Is {x} false?", "{x} is currently off."},
	}},
	{"number_value", numberValue, lookup{
		"What is the value of {x}?", "Which number does {x} hold now?", "What does {x} currently equal?",
	}},
	{"text_value", textValue, lookup{
		"What text is in {x}?", "Which string does {x} hold now?", "What is {x} currently set to?",
	}},
	{"field_version", version, level{counts, phrasings{
		"Which version is {x} at?", "What is the version number of the field {x}?", "How high is the version of {x}?",
	}}},
	{"field_changed", everWritten, property{
		phrasings{"Has {x} changed since the app started?", "Has any write changed {x}?", "{x} has been updated at least once."},
		phrasings{"Has {x} gone unchanged since the app started?", "{x} has never been updated."},
	}},
	{"field_age_bound", fieldAge, bound{times, phrasings{
		"Did {x} last change {y} ago?", "Has {x} had its present value for {y}?", "The latest change to {x} was {y} ago.",
	}}},
	{"freshest_field", fieldAge, extreme{
		phrasings{"Which of these fields has gone longest without a change?", "Which of these fields has the oldest value?"},
		phrasings{"Which of these fields changed most recently?", "Which of these fields has the newest value?"},
	}},
	{"field_writer", writer, lookup{
		"Which operation last changed {x}?", "Which operation gave {x} its present value?", "Who made the latest change to {x}?",
	}},

	{"failure_count", failures, level{counts, phrasings{
		"How many calls to {x} have failed?", "How many failures has {x} had in all?", "Count the failures of {x} so far.",
	}}},
	{"endpoint_failed", hasFailed, property{
		phrasings{"Has {x} ever failed?", "Has any call to {x} gone wrong?", "{x} has failed at least once."},
		phrasings{"Is {x} without a failure so far?", "{x} has never failed."},
	}},
	{"usual_latency", median, level{times, phrasings{
		"What is the median latency of {x}?", "How long does {x} usually take?", "What is a typical response time for {x}?",
	}}},
	{"slowest_endpoint", median, extreme{
		phrasings{"Which of these endpoints has the highest median latency?", "Which of these endpoints is usually the slowest?"},
		phrasings{"Which of these endpoints has the lowest median latency?", "Which of these endpoints is usually the fastest?"},
	}},
	{"call_rate", rate, level{counts, phrasings{
		"How many times was {x} called in the last 10s?", "How many requests went to {x} in the past ten seconds?",
		"Count the calls to {x} within the last 10s.",
	}}},
	{"busier_endpoint", rate, comparison{
		phrasings{"Was {x} called more often than {y} in the last 10s?", "In the past ten seconds {x} was busier than {y}."},
		phrasings{"Was {x} called less often than {y} in the last 10s?", "In the past ten seconds {x} was quieter than {y}."},
	}},
}
