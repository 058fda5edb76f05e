from ctypes import c_void_p, c_long, c_int
import torch
import math
import random
import os
import tempfile
from math import inf, nan
from cmath import nanj
from torch._inductor.hooks import run_intermediate_hooks
from torch._inductor.utils import maybe_profile
from torch._inductor.codegen.memory_planning import _align as align
from torch import device, empty_strided
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.select_algorithm import extern_kernels
from torch._C._dynamo.guards import copy_if_misaligned
import triton
import triton.language as tl
from torch._inductor.runtime.triton_heuristics import start_graph, end_graph
from torch._C import _cuda_getCurrentRawStream as get_raw_stream

aten = torch.ops.aten
inductor_ops = torch.ops.inductor
_quantized = torch.ops._quantized
assert_size_stride = torch._C._dynamo.guards.assert_size_stride
assert_size_stride_grouped = torch._C._dynamo.guards.assert_size_stride_grouped
assert_alignment = torch._C._dynamo.guards.assert_alignment
empty_strided_cpu = torch._C._dynamo.guards._empty_strided_cpu
empty_strided_cpu_pinned = torch._C._dynamo.guards._empty_strided_cpu_pinned
empty_strided_cuda = torch._C._dynamo.guards._empty_strided_cuda
empty_strided_xpu = torch._C._dynamo.guards._empty_strided_xpu
empty_strided_mtia = torch._C._dynamo.guards._empty_strided_mtia
reinterpret_tensor = torch._C._dynamo.guards._reinterpret_tensor
alloc_from_pool = torch.ops.inductor._alloc_from_pool
async_compile = AsyncCompile()
empty_strided_p2p = torch._C._distributed_c10d._SymmetricMemory.empty_strided_p2p


triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0 = async_compile.triton('triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*fp32', 'out_ptr0': '*fp32', 'out_ptr2': '*fp32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 2, 'num_store': 2, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 32064, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0(in_ptr0, in_ptr1, out_ptr0, out_ptr2, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_1 = r0_index
    x0 = xindex
    x3 = xindex // 501
    tmp0 = tl.load(in_ptr0 + (r0_1 + 256*x0), xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp6 = tl.load(in_ptr1 + (x3), xmask, eviction_policy='evict_last')
    tmp1 = tmp0.to(tl.float32)
    tmp2 = tl.broadcast_to(tmp1, [XBLOCK, R0_BLOCK])
    tmp4 = tl.where(xmask, tmp2, float("-inf"))
    tmp5 = triton_helpers.max2(tmp4, 1)[:, None].to(tl.float32)
    tmp7 = tl.full([1, 1], 0.0, tl.float32)
    tmp8 = tl.maximum(tmp6, tmp7, tl.PropagateNan.ALL)
    tmp9 = libdevice.isnan(tmp8).to(tl.int1)
    tmp10 = tl.full([1, 1], float("nan"), tl.float32)
    tmp11 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp12 = tl.where(tmp9, tmp10, tmp11)
    tmp13 = tmp1 >= tmp12
    tmp14 = tmp1 == tmp5
    tmp15 = tmp1 - tmp5
    tmp16 = tl.full([1, 1], 1e-05, tl.float32)
    tmp17 = tmp8 < tmp16
    tmp18 = tl.full([1, 1], 1.0, tl.float32)
    tmp19 = tmp8 != tmp18
    tmp20 = tmp17 & tmp19
    tmp21 = tl.full([1, 1], False, tl.int1)
    tmp22 = tmp21 | tmp20
    tmp23 = tmp22 == 0
    tmp24 = tmp23 & tmp19
    tmp25 = tl.where(tmp24, tmp8, tmp18)
    tmp26 = (tmp18 / tmp25)
    tmp27 = tl.full([1, 1], 1e-30, tl.float32)
    tmp28 = tl.maximum(tmp26, tmp27, tl.PropagateNan.ALL)
    tmp29 = tl.full([1, 1], 1e+30, tl.float32)
    tmp30 = tl.minimum(tmp28, tmp29, tl.PropagateNan.ALL)
    tmp31 = tmp15 * tmp30
    tmp32 = tl.where(tmp14, tmp7, tmp31)
    tmp33 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp34 = tmp32 * tmp33
    tmp35 = libdevice.exp2(tmp34)
    tmp36 = tl.where(tmp13, tmp35, tmp7)
    tmp37 = tl.broadcast_to(tmp36, [XBLOCK, R0_BLOCK])
    tmp39 = tl.where(xmask, tmp37, 0)
    tmp40 = tl.sum(tmp39, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x0), tmp5, xmask)
    tl.store(out_ptr2 + (x0), tmp40, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_ones_like_randint_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1 = async_compile.triton('triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_ones_like_randint_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'out_ptr0': '*i64', 'out_ptr1': '*fp32', 'out_ptr4': '*i64', 'load_seed_offset': 'i32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_ones_like_randint_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 3, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 88, 'r0_': 16032}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_ones_like_randint_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1(in_ptr0, in_ptr1, in_ptr2, in_ptr3, out_ptr0, out_ptr1, out_ptr4, load_seed_offset, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 501
    R0_BLOCK: tl.constexpr = 512
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    x0 = xindex
    r0_1 = r0_index
    tmp31 = tl.load(in_ptr1 + (r0_1 + 501*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
    tmp59 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp117 = tl.load(in_ptr3 + (r0_1 + 501*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
    tmp0 = tl.load(in_ptr0 + load_seed_offset)
    tmp1 = tl.full([1, 1], 0, tl.int64)
    tmp2 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp3 = (x0).to(tl.int32)
    tmp4 = triton_helpers.randint64(tmp0, (tmp3).to(tl.uint32), tmp1, tmp2)
    tmp5 = tl.full([1, 1], 1, tl.int64)
    tmp6 = tmp4 + tmp5
    tmp7 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp8 = tmp6 * tmp7
    tmp9 = tl.full([1, 1], 30, tl.int64)
    tmp10 = tmp8 >> tmp9
    tmp11 = tl.full([1, 1], 17179869183, tl.int64)
    tmp12 = tmp10 & tmp11
    tmp13 = tmp8 ^ tmp12
    tmp14 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp15 = tmp13 * tmp14
    tmp16 = tl.full([1, 1], 27, tl.int64)
    tmp17 = tmp15 >> tmp16
    tmp18 = tl.full([1, 1], 137438953471, tl.int64)
    tmp19 = tmp17 & tmp18
    tmp20 = tmp15 ^ tmp19
    tmp21 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp22 = tmp20 * tmp21
    tmp23 = tl.full([1, 1], 31, tl.int64)
    tmp24 = tmp22 >> tmp23
    tmp25 = tl.full([1, 1], 8589934591, tl.int64)
    tmp26 = tmp24 & tmp25
    tmp27 = tmp22 ^ tmp26
    tmp28 = tmp27 ^ tmp1
    tmp29 = tmp28 + tmp5
    tmp30 = tmp29 * tmp7
    tmp32 = tl.broadcast_to(tmp31, [XBLOCK, R0_BLOCK])
    tmp34 = tl.where(r0_mask & xmask, tmp32, float("-inf"))
    tmp35 = triton_helpers.max2(tmp34, 1)[:, None].to(tl.float32)
    tmp36 = tmp30 >> tmp9
    tmp37 = tmp36 & tmp11
    tmp38 = tmp30 ^ tmp37
    tmp39 = tmp38 * tmp14
    tmp40 = tmp39 >> tmp16
    tmp41 = tmp40 & tmp18
    tmp42 = tmp39 ^ tmp41
    tmp43 = tmp42 * tmp21
    tmp44 = tmp43 >> tmp23
    tmp45 = tmp44 & tmp25
    tmp46 = tmp43 ^ tmp45
    tmp47 = tmp46 ^ tmp1
    tmp48 = (r0_1).to(tl.int64)
    tmp49 = (tmp48).to(tl.int64)
    tmp50 = tmp47 ^ tmp49
    tmp51 = tmp50 + tmp5
    tmp52 = tmp51 * tmp7
    tmp53 = tmp52 >> tmp9
    tmp54 = tmp53 & tmp11
    tmp55 = tmp52 ^ tmp54
    tmp56 = tmp55 * tmp14
    tmp57 = tmp31 == tmp35
    tmp58 = tmp31 - tmp35
    tmp60 = tl.full([1, 1], 0.0, tl.float32)
    tmp61 = tl.maximum(tmp59, tmp60, tl.PropagateNan.ALL)
    tmp62 = tl.full([1, 1], 1e-05, tl.float32)
    tmp63 = tmp61 < tmp62
    tmp64 = tl.full([1, 1], 1.0, tl.float32)
    tmp65 = tmp61 != tmp64
    tmp66 = tmp63 & tmp65
    tmp67 = tl.full([1, 1], False, tl.int1)
    tmp68 = tmp67 | tmp66
    tmp69 = tmp68 == 0
    tmp70 = tmp69 & tmp65
    tmp71 = tl.where(tmp70, tmp61, tmp64)
    tmp72 = (tmp64 / tmp71)
    tmp73 = tl.full([1, 1], 1e-30, tl.float32)
    tmp74 = tl.maximum(tmp72, tmp73, tl.PropagateNan.ALL)
    tmp75 = tl.full([1, 1], 1e+30, tl.float32)
    tmp76 = tl.minimum(tmp74, tmp75, tl.PropagateNan.ALL)
    tmp77 = tmp58 * tmp76
    tmp78 = tl.where(tmp57, tmp60, tmp77)
    tmp79 = tmp56 >> tmp16
    tmp80 = tmp79 & tmp18
    tmp81 = tmp56 ^ tmp80
    tmp82 = tmp81 * tmp21
    tmp83 = tmp82 >> tmp23
    tmp84 = tmp83 & tmp25
    tmp85 = tmp82 ^ tmp84
    tmp86 = tmp85 >> tmp5
    tmp87 = tmp86 & tmp2
    tmp88 = tmp87.to(tl.float32)
    tmp89 = tl.full([1, 1], 0.5, tl.float32)
    tmp90 = tmp88 + tmp89
    tmp91 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp92 = tmp90 * tmp91
    tmp93 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp94 = tl.minimum(tmp92, tmp93, tl.PropagateNan.ALL)
    tmp95 = -tmp94
    tmp96 = libdevice.log1p(tmp95)
    tmp97 = -tmp96
    tmp98 = tl_math.log(tmp97)
    tmp99 = -tmp98
    tmp100 = tmp78 + tmp99
    tmp101 = libdevice.isnan(tmp61).to(tl.int1)
    tmp102 = tl.full([1, 1], float("nan"), tl.float32)
    tmp103 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp104 = tl.where(tmp101, tmp102, tmp103)
    tmp105 = tmp31 >= tmp104
    tmp106 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp107 = tl.where(tmp105, tmp100, tmp106)
    tmp108 = tl.broadcast_to(tmp107, [XBLOCK, R0_BLOCK])
    tmp110 = tl.where(r0_mask & xmask, tmp108, float("-inf"))
    tmp111 = triton_helpers.max2(tmp110, 1)[:, None].to(tl.float32)
    tmp112 = tl.full([1, 1], 5.6, tl.float32)
    tmp113 = tmp111 - tmp112
    tmp114 = tl.full([1, 1], float("inf"), tl.float32)
    tmp115 = tl.where(tmp68, tmp114, tmp113)
    tmp116 = tmp107 > tmp115
    tmp118 = tl.where(tmp116, tmp117, tmp60)
    tmp119 = tl_math.log(tmp118)
    tmp120 = tmp107 + tmp119
    tmp121 = tl.where(tmp68, tmp31, tmp120)
    tmp122 = tl.broadcast_to(tmp121, [XBLOCK, R0_BLOCK])
    tmp124 = tl.where(r0_mask & xmask, tmp122, float("-inf"))
    tmp125 = tl.broadcast_to(rindex, tmp124.shape)
    tmp123_val, tmp123_idx = triton_helpers.max_with_index(tmp124, tmp125, 1)
    tmp123 = tmp123_idx[:, None]
    tl.store(out_ptr0 + (x0), tmp30, xmask)
    tl.store(out_ptr1 + (x0), tmp35, xmask)
    tl.store(out_ptr4 + (x0), tmp123, xmask)
''', device_str='cuda')


triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2 = async_compile.triton('triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 256},
    reduction_hint=ReductionHint.DEFAULT,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr1': '*i64', 'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr2': '*i32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2', 'mutated_arg_names': ['in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 6, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 64, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2(in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr2, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    r0_numel = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (x0), xmask, eviction_policy='evict_last')
    tmp22 = tl.load(in_out_ptr1 + (x0), xmask, eviction_policy='evict_last')
    tmp50 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    _tmp110 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp110_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp1 = tl.full([1, 1], 30, tl.int64)
        tmp2 = tmp0 >> tmp1
        tmp3 = tl.full([1, 1], 17179869183, tl.int64)
        tmp4 = tmp2 & tmp3
        tmp5 = tmp0 ^ tmp4
        tmp6 = tl.full([1, 1], -4658895280553007687, tl.int64)
        tmp7 = tmp5 * tmp6
        tmp8 = tl.full([1, 1], 27, tl.int64)
        tmp9 = tmp7 >> tmp8
        tmp10 = tl.full([1, 1], 137438953471, tl.int64)
        tmp11 = tmp9 & tmp10
        tmp12 = tmp7 ^ tmp11
        tmp13 = tl.full([1, 1], -7723592293110705685, tl.int64)
        tmp14 = tmp12 * tmp13
        tmp15 = tl.full([1, 1], 31, tl.int64)
        tmp16 = tmp14 >> tmp15
        tmp17 = tl.full([1, 1], 8589934591, tl.int64)
        tmp18 = tmp16 & tmp17
        tmp19 = tmp14 ^ tmp18
        tmp20 = tl.full([1, 1], 4294967296, tl.int64)
        tmp21 = tmp19 ^ tmp20
        tmp23 = tl.full([1, 1], 256, tl.int64)
        tmp24 = tmp22 * tmp23
        tmp25 = tl.full([1, 1], 128000, tl.int64)
        tmp26 = tl.minimum(tmp24, tmp25, tl.PropagateNan.ALL)
        tmp27 = (r0_1).to(tl.int64)
        tmp28 = (tmp27).to(tl.int64)
        tmp29 = tmp26 + tmp28
        tmp30 = tl.full([1, 1], 0, tl.int64)
        tmp31 = tmp29 + tmp30
        tmp32 = tmp21 ^ tmp31
        tmp33 = tmp24 - tmp26
        tmp34 = tmp33.to(tl.float32)
        tmp35 = (r0_1).to(tl.float32)
        tmp36 = (tmp35).to(tl.float32)
        tmp37 = tmp36 < tmp34
        tmp38 = (tl.full([1, 1], 128001, tl.int32)).to(tl.int32)
        tmp39 = tmp26 + tmp38
        tmp40 = tmp26 < 0
        tmp41 = tl.where(tmp40, tmp39, tmp26)
        tl.device_assert(((0 <= tmp41) & (tmp41 < 128001)) | ~(xmask), "index out of bounds: 0 <= tmp41 < 128001")
        tmp43 = tl.load(in_ptr1 + (r0_1 + tmp41 + 128256*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
        tmp44 = tmp43.to(tl.float32)
        tmp45 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp46 = tl.where(tmp37, tmp45, tmp44)
        tl.device_assert(((0 <= tmp22) & (tmp22 < 501)) | ~(xmask), "index out of bounds: 0 <= tmp22 < 501")
        tmp48 = tl.load(in_ptr2 + (tmp22 + 501*x0), xmask, eviction_policy='evict_last')
        tmp49 = tmp46 - tmp48
        tmp51 = tl.full([1, 1], 0.0, tl.float32)
        tmp52 = tl.maximum(tmp50, tmp51, tl.PropagateNan.ALL)
        tmp53 = tl.full([1, 1], 1e-05, tl.float32)
        tmp54 = tmp52 < tmp53
        tmp55 = tl.full([1, 1], 1.0, tl.float32)
        tmp56 = tmp52 != tmp55
        tmp57 = tmp54 & tmp56
        tmp58 = tl.full([1, 1], False, tl.int1)
        tmp59 = tmp58 | tmp57
        tmp60 = tmp59 == 0
        tmp61 = tmp60 & tmp56
        tmp62 = tl.where(tmp61, tmp52, tmp55)
        tmp63 = (tmp55 / tmp62)
        tmp64 = tl.full([1, 1], 1e-30, tl.float32)
        tmp65 = tl.maximum(tmp63, tmp64, tl.PropagateNan.ALL)
        tmp66 = tl.full([1, 1], 1e+30, tl.float32)
        tmp67 = tl.minimum(tmp65, tmp66, tl.PropagateNan.ALL)
        tmp68 = tmp49 * tmp67
        tmp69 = tmp46 == tmp48
        tmp70 = tl.where(tmp69, tmp51, tmp68)
        tmp71 = tl.full([1, 1], 1, tl.int64)
        tmp72 = tmp32 + tmp71
        tmp73 = tl.full([1, 1], -7046029254386353131, tl.int64)
        tmp74 = tmp72 * tmp73
        tmp75 = tmp74 >> tmp1
        tmp76 = tmp75 & tmp3
        tmp77 = tmp74 ^ tmp76
        tmp78 = tmp77 * tmp6
        tmp79 = tmp78 >> tmp8
        tmp80 = tmp79 & tmp10
        tmp81 = tmp78 ^ tmp80
        tmp82 = tmp81 * tmp13
        tmp83 = tmp82 >> tmp15
        tmp84 = tmp83 & tmp17
        tmp85 = tmp82 ^ tmp84
        tmp86 = tmp85 >> tmp71
        tmp87 = tl.full([1, 1], 9223372036854775807, tl.int64)
        tmp88 = tmp86 & tmp87
        tmp89 = tmp88.to(tl.float32)
        tmp90 = tl.full([1, 1], 0.5, tl.float32)
        tmp91 = tmp89 + tmp90
        tmp92 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
        tmp93 = tmp91 * tmp92
        tmp94 = tl.full([1, 1], 0.9999999403953552, tl.float32)
        tmp95 = tl.minimum(tmp93, tmp94, tl.PropagateNan.ALL)
        tmp96 = -tmp95
        tmp97 = libdevice.log1p(tmp96)
        tmp98 = -tmp97
        tmp99 = tl_math.log(tmp98)
        tmp100 = -tmp99
        tmp101 = tmp70 + tmp100
        tmp102 = libdevice.isnan(tmp52).to(tl.int1)
        tmp103 = tl.full([1, 1], float("nan"), tl.float32)
        tmp104 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
        tmp105 = tl.where(tmp102, tmp103, tmp104)
        tmp106 = tmp46 >= tmp105
        tmp107 = tl.where(tmp106, tmp101, tmp45)
        tmp108 = tl.where(tmp59, tmp46, tmp107)
        tmp109 = tl.broadcast_to(tmp108, [XBLOCK, R0_BLOCK])
        _tmp110_next, _tmp110_index_next = triton_helpers.maximum_with_index(
            _tmp110, _tmp110_index, tmp109, rindex
        )
        _tmp110 = tl.where(r0_mask & xmask, _tmp110_next, _tmp110)
        _tmp110_index = tl.where(r0_mask & xmask, _tmp110_index_next, _tmp110_index)
    tmp110_val, tmp110_idx = triton_helpers.max_with_index(_tmp110, _tmp110_index, 1)
    tmp110 = tmp110_idx[:, None]
    tmp111 = tl.load(in_ptr4 + (x0), xmask)
    tmp112 = tl.load(in_ptr3 + (x0), xmask)
    tmp137 = tl.load(in_out_ptr1 + (x0), xmask)
    tmp113 = tl.full([1, 1], 0.0, tl.float32)
    tmp114 = tl.maximum(tmp112, tmp113, tl.PropagateNan.ALL)
    tmp115 = libdevice.isnan(tmp114).to(tl.int1)
    tmp116 = tl.full([1, 1], float("nan"), tl.float32)
    tmp117 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp118 = tl.where(tmp115, tmp116, tmp117)
    tmp119 = tmp111 >= tmp118
    tmp120 = tl.full([1, 1], 1e-05, tl.float32)
    tmp121 = tmp114 < tmp120
    tmp122 = tl.full([1, 1], 1.0, tl.float32)
    tmp123 = tmp114 != tmp122
    tmp124 = tmp121 & tmp123
    tmp125 = tl.full([1, 1], False, tl.int1)
    tmp126 = tmp125 | tmp124
    tmp127 = tmp126 == 0
    tmp128 = tmp127 & tmp123
    tmp129 = tl.where(tmp128, tmp114, tmp122)
    tmp130 = (tmp122 / tmp129)
    tmp131 = tl.full([1, 1], 1e-30, tl.float32)
    tmp132 = tl.maximum(tmp130, tmp131, tl.PropagateNan.ALL)
    tmp133 = tl.full([1, 1], 1e+30, tl.float32)
    tmp134 = tl.minimum(tmp132, tmp133, tl.PropagateNan.ALL)
    tmp135 = tmp134 > tmp113
    tmp136 = tmp119 & tmp135
    tmp138 = tl.full([1, 1], 256, tl.int64)
    tmp139 = tmp137 * tmp138
    tmp140 = tl.full([1, 1], 128000, tl.int64)
    tmp141 = tl.minimum(tmp139, tmp140, tl.PropagateNan.ALL)
    tmp142 = tl.full([1, 1], 0, tl.int64)
    tmp143 = tmp141 + tmp142
    tmp144 = tmp143 + tmp142
    tmp145 = tmp144 + tmp110
    tmp146 = tl.where(tmp136, tmp145, tmp142)
    tmp147 = tmp146.to(tl.int32)
    tl.store(out_ptr2 + (x0), tmp147, xmask)
''', device_str='cuda')


async_compile.wait(globals())
del async_compile

class Runner:
    def __init__(self, partitions):
        self.partitions = partitions

    def recursively_apply_fns(self, fns):
        new_callables = []
        for fn, c in zip(fns, self.partitions):
            new_callables.append(fn(c))
        self.partitions = new_callables

    def call(self, args):
        arg0_1, arg1_1, arg2_1, arg3_1 = args
        args.clear()
        s0 = arg0_1
        s1 = s0
        with torch.cuda._DeviceGuard(0):
            torch.cuda.set_device(0)
            buf0 = empty_strided_cuda((1, ), (1, ), torch.int64)
            aten.randint.low_out(-9223372036854775808, 9223372036854775807, [1], out=buf0)
            assert_size_stride_grouped((arg3_1, arg1_1), ((s0, 128256), (s0, )), ((128256, 1), (1, )), 'input')
            arg3_1 = copy_if_misaligned(arg3_1)
            arg1_1 = copy_if_misaligned(arg1_1)
            buf1 = empty_strided_cuda((s0, 501), (501, 1), torch.float32)
            buf8 = empty_strided_cuda((s0, 501), (501, 1), torch.float32)
            triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0_xnumel = 501*s0
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0.run(arg3_1, arg1_1, buf1, buf8, triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0_xnumel, 256, stream=raw_stream0)
            buf3 = empty_strided_cuda((s0, ), (1, ), torch.int64)
            buf2 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf10 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_ones_like_randint_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1.run(buf0, buf1, arg1_1, buf8, buf3, buf2, buf10, 0, s0, 501, stream=raw_stream0)
            del buf0
            del buf8
            buf17 = reinterpret_tensor(buf10, (s0, 1), (1, 1), 0); del buf10  # reuse
            buf18 = empty_strided_cuda((s0, ), (1, ), torch.int32)
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2.run(buf17, buf3, arg3_1, buf1, arg1_1, buf2, buf18, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg3_1
            del buf1
            del buf17
            del buf2
            del buf3
        return (reinterpret_tensor(buf18, (s0, 1), (1, 1), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
