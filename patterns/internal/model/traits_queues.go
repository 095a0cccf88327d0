package model

// The traits and hints on streams and waits.
var (
	// DefaultQueue stands for the device's default stream, and CurrentQueue gives the one that a framework works on.
	DefaultQueue = newTrait("default-queue")
	CurrentQueue = newTrait("current-queue")
	// QueuePolicy is a policy that runs on the queue that it is given, or else on the default one.
	QueuePolicy = newTrait("queue-policy")
	// HoldsQueue is the type of a context or handle that brings its own queue.
	HoldsQueue = newTrait("holds-queue")
	// BindsQueue makes the parameter "stream" the queue of the parameter "handle", or without one the current queue.
	BindsQueue = newTrait("binds-queue")
	// ForKernels is a view that is made for kernels, or a tag that asks for one. A callee that is given it launches.
	ForKernels = newTrait("for-kernels")
	// HandsOver gives the memory of its object or argument to another owner.
	HandsOver = newTrait("hands-over")
	// NoWait is a policy, flag or scope that takes away the wait of what it is given to.
	NoWait = newTrait("no-wait")
	// AlwaysWaits is a launch that returns a result from the device, so that NoWait does not take its wait away.
	AlwaysWaits = newTrait("always-waits")
	// InOrder makes a queue whose work would otherwise run in any order keep the order of submission.
	InOrder = newTrait("in-order")
	// GivesEvent is a routine that queues its work, though its event is dropped.
	GivesEvent = newTrait("gives-event")
	// Event is the type of an event.
	Event = newTrait("event")
	// WaitsForScalar is a launch that blocks only if its last argument is a result in a variable of the host.
	WaitsForScalar = newTrait("waits-for-scalar")
	// FollowsOperands is an algorithm that runs on the host unless its policy or its iterators are the device's.
	FollowsOperands = newTrait("follows-operands")
	// Summarised marks the entry that package summary makes of a function.
	Summarised = newTrait("summarised")
	// ReadsClock gives the time.
	ReadsClock = newTrait("reads-clock")

	QueueName = newHint("queue")
	// InstanceName is the type of a queue whose default-constructed value is the default one.
	InstanceName = newHint("instance")
	// NoQueueName overrules QueueName.
	NoQueueName = newHint("no-queue")
	EventName   = newHint("event")
	// WaitName is a function that waits for the device, or a type whose users do. WaitFlag says when to wait.
	WaitName = newHint("waits")
	WaitFlag = newHint("needs-wait")
	// QueuesName is a function that says that it does not wait.
	QueuesName = newHint("queues-work")
	// MessageName is a function that passes its arguments to another process.
	MessageName = newHint("messages")
	// OwnerName is a type that owns its elements.
	OwnerName = newHint("owner")
)

// The values of How on the effects of queues.
const (
	// Message is a Copy by a message-passing library, which may accept device memory. With an Event it goes on until
	// that request is waited for.
	Message = "message"
	// Printed is a Copy by an input or output statement, which is also given formats and scalars.
	Printed = "printed"
	// Library is a Launch by a library, which takes scalars through pointers to host memory too.
	Library = "library"
	// Orders is a Wait by the queue On, and not by the host: for Event, or for the queue in Value.
	Orders = "orders"
	// Polls is a Wait that returns at once and tells whether the work is done.
	Polls = "polls"
)
